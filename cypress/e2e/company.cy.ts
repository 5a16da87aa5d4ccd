import { play2048 } from '@breakroom/testing';
import { press } from '../support/devtools';
import { likeAPerson } from '../support/finger-wag';
import { playKeys, upTo } from '../support/game-2048';
import { button, dialog, figure, notices } from '../support/portal';
import { GAMES, postButton, resumeGame } from '../support/runs';

const BASE: string = Cypress.env('company');
const companyScores = () => cy.task<{ seed: string; game: string }[]>('companyScores');
const savedEntry = (seed: string, game = '2048') =>
  companyScores().then(
    (scores) => scores.find((entry) => entry.seed === seed && entry.game === game) ?? null,
  );

describe('Behind nginx and sign-on, under /portal/arcade/', () => {
  for (const { game, run } of GAMES) {
    it(`${game} is played and posted under the signed-in name, with no request outside`, () => {
      const lastFew = run.inputs.slice(-3);
      resumeGame(game, game.startsWith('brick') ? run : upTo(run, run.inputs.length - 3), BASE);
      if (game === '2048') {
        cy.get('br-tile');
        playKeys(lastFew);
      } else if (game === 'finger-wag') {
        for (const digit of lastFew) {
          likeAPerson();
          cy.get('br-hand button').eq(Number(digit)).click();
        }
      } else if (game === 'brick-rush') {
        cy.get('.cards [aria-disabled=false]').first().click();
        cy.contains('br-field-message', 'Wave 2');
        press([' ', 'p'], 200);
      } else {
        cy.contains('button', 'Next stage').click();
        cy.contains('br-field-message', 'Stage 2');
        press([' ', 'p'], 200);
      }
      postButton().click();
      dialog().contains('tr.own', '홍길동');

      savedEntry(run.seed, game).should('include', { name: '홍길동', player: 'gildong' });
      cy.window().should(({ performance }) => {
        const urls = performance.getEntriesByType('resource').map(({ name }) => name);
        expect(urls.filter((url) => !url.startsWith(BASE))).to.deep.equal([]);
      });
    });
  }

  it('keeps a score when sign-on has expired, and sends it only as the player who earned it', () => {
    const run = play2048(99, 30);
    const comeBackAs = (user: string) => {
      cy.setCookie('user', user, { domain: '127.0.0.1' });
      cy.window().then((window) => window.dispatchEvent(new Event('focus')));
    };
    resumeGame('2048', run, BASE);
    cy.window().then((window) => cy.stub(window, 'open').as('open'));
    cy.window()
      .its('localStorage')
      .invoke('getItem', 'breakroom:signed-in')
      .should('contain', '홍길동');
    button('Share').click();
    dialog().find('[aria-label=Close]').click();
    cy.clearAllCookies();
    postButton().click();
    dialog().should('contain', 'sign-in has expired').contains('button', 'Done').click();
    notices().contains('button', 'Sign in').click();
    cy.get('@open').should('be.calledWith', BASE, '_blank');

    comeBackAs('colleague');
    figure('Score').should('have.text', '0');
    savedEntry(run.seed).should('be.null');
    comeBackAs('gildong');
    figure('Score').should('have.text', String(run.score));
    button('Posted');
    savedEntry(run.seed).should('include', { player: 'gildong' });
  });

  it('comes back from sign-on to the whole address', () => {
    cy.visit(`${BASE}2048/scores?limit=5&lang=ko`);
    cy.location('search').should('equal', '?limit=5&lang=ko');
  });

  it("replaces a caller's own user header, and keeps the metrics private", () => {
    const headers = { Cookie: 'user=ada', 'X-User': 'boss', 'X-Name': 'Boss' };
    cy.request({ url: `${BASE}api/v1/me`, headers })
      .its('body.name')
      .should('equal', 'ada');
    cy.request({ url: `${BASE}metrics`, headers, failOnStatusCode: false })
      .its('status')
      .should('equal', 404);
  });
});
