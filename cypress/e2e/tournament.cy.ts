import { rules3x3 } from '@breakroom/2048/rules';
import { play2048 } from '@breakroom/testing';
import { button, dialog, visit } from '../support/portal';

const FLAGS = ['--trust-proxy', 'loopback', '--user-header', 'X-User', '--team-header', 'X-Team'];
const PLAYERS = [
  ['Ada', 'Design', 24],
  ['민지', '영업팀', 18],
  ['Cy', '영업팀', 12],
  ['Di', 'Design', 6],
  ['Ed', '영업팀', 3],
] as const;
/** Each of those numbers of moves has a score of its own. */
const SEED = '897bdb985d009a9849ee66752fecee93';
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
    cy.contains('li', '<b>Spring</b> cup').within(() => {
      button('Edit').click();
      cy.findByLabelText('2048 3×3').should('be.checked');
      cy.findByLabelText(/^Description/).type('The winner picks <lunch>.');
      button('Save').click();
      cy.get('form').should('not.exist');
    });

    const scores = `${office}api/v1/games/2048-3x3`;
    cy.request({
      method: 'POST',
      url: `${office}api/v1/import`,
      headers: { 'X-Admin-Token': Cypress.env('adminToken') },
      body: {
        version: 1,
        boards: [{ game: '2048-3x3', day: '2030-03-05', seed: SEED, closed: false }],
        scores: [],
      },
    });
    cy.request(`${scores}/daily`).then(({ body: { day, seed } }) => {
      for (const [index, [name, team, moves]] of PLAYERS.entries())
        cy.request({
          method: 'POST',
          url: `${scores}/scores`,
          headers: { 'X-User': `user${index}`, 'X-Team': encodeURIComponent(team) },
          body: { name, day, ...play2048(seed, moves, rules3x3) },
        });
    });

    // Design has (100 + 40) / 3, and 영업팀 (80 + 60 + 20) / 4.
    const teams = () => cy.get('br-standings').first().find('tbody').invoke('text');
    visit(office);
    cy.contains('br-cup-cards a', 'Spring').click();
    teams().should('match', /1Design47.*2영업팀40/);
    cy.get('br-cup-page')
      .should('contain', 'The winner picks <lunch>.')
      .and('not.contain', 'Champion');

    unlock();
    cy.contains('li', 'Spring').contains('button', 'Check the leaders').click();
    cy.contains('br-cup-leaders summary', 'Ada').should('contain', 'Marks: 1').click();
    cy.get('br-cup-leaders').should('contain', 'anyone who plays offline');
    button('Watch the replay').click();
    dialog().find('br-tile');
    dialog().findByRole('button', { name: 'Close' }).click();

    cy.task('setOfficeClock', '2030-03-07T00:00+09:00');
    button('Disqualify').click();
    button('Undo');
    visit(`${office}cups`);
    cy.contains('li', 'Spring').should('contain', '민지').find('a.cup').click();
    cy.get('h1').should('contain', 'Final');
    cy.get('br-ceremony')
      .invoke('text')
      .should('match', /Champion.*민지.*80 points/);
    teams().should('match', /1영업팀40.*2Design13/);
    button('Share the result').click();
    dialog().should('contain', '🥇 민지 · 80 points').and('contain', 'Best team: 영업팀');

    unlock();
    cy.contains('li', 'Spring').contains('button', 'CSV').click();
    cy.request(`${office}api/v1/cups`).then(({ body }) =>
      cy
        .readFile(`cypress/downloads/breakroom-cup-${body.at(-1).id}.csv`)
        .should('contain', '1,민지,영업팀,80,40'),
    );
  });
});
