import { rules3x3 } from '@breakroom/2048/rules';
import { RUNS_2048, play2048, stateAfter } from '@breakroom/testing';
import 'cypress-axe';
import { resumeBricks } from '../support/brick-breaker';
import { emulate, press } from '../support/devtools';
import { JOURNEY_STATES, inGauntlet, inJourney, settings } from '../support/finger-wag';
import { playKeys, resume, upTo } from '../support/game-2048';
import { dialog, postAs, submitRun, startTry, visit } from '../support/portal';
import {
  BRICK_RUNS,
  GAMES,
  RUSH_STATES,
  challengeOf,
  entryOf,
  postButton,
  resumeGame,
} from '../support/runs';

const WON = RUNS_2048.find((run) => stateAfter(run).hasWon)!;
const WINNING_MOVE = Array.from(WON.inputs).findIndex(
  (_, count) => count > 900 && stateAfter(upTo(WON, count + 1)).hasWon,
);

let axeSource: string;
before(() => cy.readFile('node_modules/axe-core/axe.min.js').then((text) => (axeSource = text)));

/** `cy.injectAxe` would fetch the file from Node again for every page. */
function injectAxe() {
  cy.window({ log: false }).then((window) => {
    if (!Object.hasOwn(window, 'axe')) window.eval(axeSource);
  });
}

/** Every rule, best practices included, once `ready` is on screen. */
function expectNoFindings(ready: string) {
  cy.get(ready);
  // A page or a dialog is there a moment before its words are.
  cy.get('h1:empty, h2:empty').should('not.exist');
  // Over the page's faint gradient, axe would give up on measuring contrast.
  cy.get('br-root').invoke('css', 'background', 'none');
  injectAxe();
  cy.checkA11y(undefined, undefined, (violations) => {
    const findings = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
    throw new Error(`With ${ready}:\n${findings.join('\n')}`);
  });
}

function inspectDialog(opener: Cypress.Chainable<JQuery>, ready = '[role=dialog] h2') {
  opener.click();
  expectNoFindings(ready);
  press(['Escape']);
  dialog().should('not.exist');
}

it('has an axe that finds a planted fault', () => {
  visit('/');
  cy.contains('h1', "Today's round")
    .invoke('css', 'color', 'silver')
    .invoke('css', 'background', 'white');
  injectAxe();
  cy.window()
    .then((window) => window.axe.run())
    .should(({ violations }) =>
      expect(violations.map(({ id }) => id)).to.deep.equal(['color-contrast']),
    );
});

for (const [lang, theme] of ['en light', 'en dark', 'ko light', 'ko dark'].map((pair) =>
  pair.split(' '),
)) {
  const query = `?lang=${lang}&theme=${theme}`;

  describe(`In ${lang} and the ${theme} theme, axe finds nothing`, () => {
    beforeEach(() => {
      // A colour that is measured halfway through a fade is not the one that people read.
      emulate({ motion: 'reduce' });
      RUNS_2048.slice(0, 4).forEach((run, index) => submitRun(run, `홍길동 ${index}`));
    });

    it('in 2048 and its dialogs', () => {
      resume(upTo(WON, WINNING_MOVE), query);
      expectNoFindings('.top table');
      inspectDialog(cy.get('.actions button').first());
      inspectDialog(cy.get('.actions button').last());
      postButton().click();
      expectNoFindings('br-name-form');
      postAs('Ada');
      expectNoFindings('[role=dialog] table');
      press(['Escape']);
      playKeys(WON.inputs[WINNING_MOVE]!);
      expectNoFindings('br-status-message.won');
      press(['Enter', 'h']);
      expectNoFindings('br-give-up-dialog');
      dialog().find('.body button').eq(1).click();
      expectNoFindings('br-hint-arrow');
      resume(WON, query);
      expectNoFindings('br-status-message');
    });

    it("on a player's page, and where a name is taken", () => {
      const headers = { 'X-Player-Key': 'K'.repeat(20) };
      cy.request({ method: 'PUT', url: '/api/v1/me', headers, body: { name: '홍길동 0' } }).then(
        ({ body }) => {
          challengeOf('2048').then(({ day, seed }) =>
            cy.request({
              method: 'POST',
              url: '/api/v1/games/2048/scores',
              headers,
              body: { day, ...play2048(seed, 20) },
            }),
          );
          cy.clearAllCookies();
          visit(`/me${query}`);
          cy.get('br-name-form input').type('홍길동 0{enter}');
          expectNoFindings('br-name-question');
          cy.get('br-name-question .primary').click();
          cy.get('br-key-form input').type(`${'K'.repeat(20)}{enter}`);
          cy.location('pathname').should('equal', `/players/${body.id}`);
          cy.get('br-rank-chart li');
          cy.get('summary').click({ multiple: true });
          expectNoFindings('br-qr-code');
        },
      );
    });

    it('in each state of Brick Breaker', () => {
      for (const run of BRICK_RUNS) {
        resumeBricks(run, query);
        expectNoFindings('br-action-bar');
      }
      press(['s']);
      expectNoFindings('br-top-dialog br-board-placeholder');
    });

    it('in each state of Brick Rush, and its editor', () => {
      for (const { run, shown } of RUSH_STATES) {
        resumeGame('brick-rush', run, '/', query);
        expectNoFindings(shown);
      }
      visit(`/brick-rush/editor${query}#1.cut`);
      expectNoFindings('.fault');
      cy.get('.fault a').click();
      cy.get('#cell-70').click();
      expectNoFindings('select');
      cy.get('.controls .primary').click();
      expectNoFindings('br-action-bar');
    });

    it('in Finger Wag Battle and its dialogs', () => {
      visit(`/finger-wag${query}`, { saves: settings({}) });
      expectNoFindings('br-lobby-screen');
      cy.get('.menu button').first().click();
      dialog().find('.primary').click();
      expectNoFindings('.prize');
      press(['Escape']);
      dialog().should('not.exist');
      for (let index = 0; index < 8; index++)
        inspectDialog(cy.get('.others button:first, .menu button, .extras button').eq(index));
      cy.get('.difficulties button').first().click();
      expectNoFindings('br-hand');
      inspectDialog(cy.get('br-tool-bar button').first());
      visit(`/finger-wag${query}`, { saves: inGauntlet(GAMES[2]!.run) });
      expectNoFindings('.result');
      for (const { run, shown } of JOURNEY_STATES.slice(1)) {
        visit(`/finger-wag-journey${query}`, { saves: inJourney(run) });
        expectNoFindings(shown);
      }
    });

    it('in the lobby, the boards, the replays and the admin page', () => {
      challengeOf('2048-3x3').then(({ day, seed }) =>
        entryOf('2048-3x3', { day, ...play2048(seed, 20, rules3x3) }).then(({ id }) =>
          visit(`/replay/${id}${query}`),
        ),
      );
      expectNoFindings('.sheet .score');
      for (const { game, run } of GAMES) {
        entryOf(game, run).then(({ id }) => visit(`/replay/${id}${query}`));
        expectNoFindings('br-replay-viewer .screen > *');
      }
      visit(`/2048-3x3/daily${query}`);
      startTry('Bo');
      expectNoFindings('br-tile');
      challengeOf('2048-3x3').then(({ seed }) =>
        playKeys(play2048(seed, Infinity, rules3x3).inputs),
      );
      expectNoFindings('br-try-result br-emblem');
      for (const [path, ready] of [
        ['/', 'br-round-card bdi'],
        ['/2048/scores', 'table'],
        ['/brick-rush/daily', 'br-try-intro .main'],
        ['/cups', '.sheet li'],
        ['/replay/none', '.message a'],
        ['/', 'br-cup-cards h2'],
        ['/cups/week', '.sheet h1'],
        ['/tv', 'br-ranking-list'],
        ['/admin', 'form'],
      ]) {
        visit(path + query);
        expectNoFindings(ready!);
      }
      cy.get('input').type(`${Cypress.env('adminToken')}{enter}`);
      expectNoFindings('br-bar-chart svg');
      cy.get('br-admin-tools .switch button').eq(1).click();
      cy.get('br-player-list [aria-expanded]').first().click();
      expectNoFindings('br-player-list table');
      for (const [tool, ready] of [
        [3, 'br-tournament-list li'],
        [4, 'br-chat-posts blockquote'],
        [5, 'br-file-tools'],
        [6, 'br-audit-log li'],
        [2, 'br-entry-browser table'],
      ] as const) {
        cy.get('br-admin-tools .switch button').eq(tool).click();
        expectNoFindings(ready);
      }
      inspectDialog(cy.get('td button').first());
      visit(`/2048-3x3/scores${query}&day=today&embed`);
      expectNoFindings('table');
      visit(`/2048/scores${query}&embed=compact`);
      expectNoFindings('br-compact-list li');
    });
  });
}
