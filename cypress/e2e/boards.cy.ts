import { play2048 } from '@breakroom/testing';
import { dialog, notices, savedScores, submitRun, visit } from '../support/portal';
import { challengeOf } from '../support/runs';

const rows = () => cy.get('tbody tr');

beforeEach(() => {
  ['Ada', 'Grace', 'Ada', '=1+1', 'Ada'].forEach((name, seed) =>
    submitRun(play2048(seed, 30 + 20 * seed), name),
  );
});

describe('The full leaderboard', () => {
  it("opens on each player's best, switches to all runs, and shows more", () => {
    visit('/2048/scores?limit=4');
    rows().should('have.length', 3);
    cy.contains('button', 'All runs').click();
    rows().should('have.length', 4);
    cy.contains('button', 'Show more').click();
    rows().should('have.length', 5);
  });

  it('turns through the daily boards', () => {
    challengeOf('2048').then(({ day, seed }) => submitRun({ day, ...play2048(seed, 20) }, 'Alan'));
    visit('/2048/scores?day=today');
    rows().should('have.length', 1).and('contain', 'Alan');
    cy.get('input[type=date]').should('not.have.value', '');
    cy.get('[aria-label="The day before"]').click();
    cy.contains('Nobody posted a score on this day');
  });

  it("drops the portal's frame when embedded, and keeps the host's choices from page to page", () => {
    visit('/2048/scores?embed&lang=ko&limit=2');
    rows().should('have.length', 2);
    cy.get('a.home').should('not.exist');
    rows().first().find('td a').first().click();
    cy.get('br-replay-viewer');
    cy.location('search').should('equal', '?embed=&lang=ko');
    cy.contains('a', '뒤로').click();
    rows().should('have.length', 2);
  });
});

describe('The admin page', () => {
  it('needs the token, exports, and removes an entry or a name', () => {
    visit('/admin');
    cy.get('input').type('틀린 토큰{enter}');
    cy.contains("not the server's token");
    cy.get('input')
      .clear()
      .type(`${Cypress.env('adminToken')}{enter}`);

    cy.contains('button', 'Files').click();
    cy.contains('button', 'CSV').click();
    cy.readFile('cypress/downloads/breakroom-scores.csv').should('contain', ",'=1+1,");
    cy.contains('button', 'Entries').click();
    cy.contains('tr', 'Grace').find('button').click();
    dialog().contains('button', 'this entry').click();
    notices().should('contain', 'Removed');
    rows().should('have.length', 4);
    cy.contains('tr', 'Ada').find('button').click();
    dialog().contains('button', 'this name everywhere (entries: 3, players: 1)').click();
    rows().should('have.length', 1);
    savedScores().should('have.length', 1);
  });
});
