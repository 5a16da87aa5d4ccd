import { rules3x3 } from '@breakroom/2048/rules';
import { play2048 } from '@breakroom/testing';
import { button, visit } from '../support/portal';

const FLAGS = ['--trust-proxy', 'loopback', '--user-header', 'X-User', '--team-header', 'X-Team'];
const PLAYERS = [
  ['Ada', 'Design', 24],
  ['민지', '영업팀', 18],
  ['Cy', '영업팀', 12],
  ['Di', 'Design', 6],
  ['Ed', '영업팀', 3],
] as const;
let office: string;

describe('A tournament of two teams', () => {
  before(() =>
    cy
      .task<string>('startOffice', { time: '2030-03-05T10:00+09:00', flags: FLAGS })
      .then((url) => (office = url)),
  );

  it('goes from its making to its podium', () => {
    const unlock = () => {
      visit(`${office}admin`);
      cy.get('input').type(`${Cypress.env('adminToken')}{enter}`);
      button('Tournaments').click();
    };
    unlock();
    cy.findByLabelText('First day').should('have.value', '2030-03-05');
    cy.findByLabelText('Title').type('<b>Spring</b> cup');
    cy.findByLabelText('Last day').type('2030-03-05');
    button('Make the tournament').click();
    cy.findByRole('alert').should('contain', 'Pick at least one');
    cy.findByLabelText('2048 3×3').check();
    button('Make the tournament').click();
    cy.contains('li', '<b>Spring</b> cup');

    const scores = `${office}api/v1/games/2048-3x3`;
    cy.request(`${scores}/daily`).then(({ body: { day, seed } }) => {
      for (const [index, [name, team, moves]] of PLAYERS.entries())
        cy.request({
          method: 'POST',
          url: `${scores}/scores`,
          headers: { 'X-User': `user${index}`, 'X-Team': encodeURIComponent(team) },
          body: { name, day, ...play2048(seed, moves, rules3x3) },
        });
    });

    // Design has 100 and 40, and 영업팀 80, 60 and 20.
    const teamsIn = (list: string) => cy.findByRole('list', { name: list }).invoke('text');
    visit(office);
    teamsIn('Teams').should('match', /1영업팀160.*2Design140/);
    cy.contains('br-cup-cards a', 'Spring').click();
    cy.get('br-standings').last().should('contain', 'Ada');
    cy.get('br-podium').should('not.exist');

    cy.task('setOfficeClock', '2030-03-07T00:00+09:00');
    cy.reload();
    cy.get('h1').should('contain', 'Final');
    teamsIn('Podium').should('match', /1영업팀160.*2Design140/);

    unlock();
    cy.contains('li', 'Spring').contains('button', 'CSV').click();
    cy.request(`${office}api/v1/cups`).then(({ body }) =>
      cy
        .readFile(`cypress/downloads/breakroom-cup-${body.at(-1).id}.csv`)
        .should('contain', '2,민지,영업팀,80,160'),
    );
  });
});
