import { GAUNTLET_RUNS, RUNS_2048, play2048, savedRunText } from '@breakroom/testing';
import { resumeBricks } from '../support/brick-breaker';
import { usePhone } from '../support/devtools';
import { JOURNEY_STATES, inGauntlet, inJourney, settings } from '../support/finger-wag';
import { SAVE_KEY, resume, upTo } from '../support/game-2048';
import { startTry, submitRun, visit } from '../support/portal';
import { BRICK_RUNS, GAMES, RUSH_STATES, entryOf, resumeGame } from '../support/runs';

const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [1440, 900],
] as const;

/** With `part`, only that must be in view, and the page may go on below it. */
function expectToFit(part = '') {
  cy.window().should(({ document, innerWidth, innerHeight }) => {
    expect(document.documentElement.scrollWidth, 'page width').to.be.at.most(innerWidth);
    if (!part)
      expect(document.documentElement.scrollHeight, 'page height').to.be.at.most(innerHeight);
    for (const control of document.querySelectorAll<HTMLElement>(
      `${part} :is(button, a, input, select)`,
    )) {
      if (control.style.display === 'none') continue;
      const { width, height, right, bottom } = control.getBoundingClientRect();
      const name = control.ariaLabel ?? control.innerText;
      expect(Math.min(width, height), `size of ${name}`).to.be.at.least(43.9);
      expect(right <= innerWidth && bottom <= innerHeight, `${name} is on screen`).to.be.true;
      expect(control.scrollWidth, `text of ${name}`).to.be.at.most(Math.ceil(width));
    }
  });
}

describe('Layout', () => {
  for (const [width, height] of SIZES) {
    it(`fits 2048 into ${width}×${height} in both languages`, () => {
      RUNS_2048.slice(8).forEach((run) => submitRun(run, 'W'.repeat(24)));
      if (width < 1000) usePhone(width, height);
      for (const language of ['en', 'ko']) {
        for (const run of [upTo(RUNS_2048[18]!, 0), RUNS_2048[18]!]) {
          resume(run, `?lang=${language}`);
          expectToFit();
        }
        for (const path of ['2048-3x3/daily', '2048-5x5']) {
          visit(`/${path}?lang=${language}`);
          if (path.endsWith('daily')) {
            cy.get('br-try-intro .primary');
            expectToFit('br-try-intro');
            startTry();
          }
          cy.get('br-tile');
          expectToFit();
        }
      }
    });

    it(`fits the lobby and each state of both Brick modes into ${width}×${height} in both languages`, () => {
      if (width < 1000) usePhone(width, height);
      for (const language of ['en', 'ko']) {
        visit(`/?lang=${language}`, { saves: { [SAVE_KEY]: savedRunText(play2048(1, 9)) } });
        cy.get('br-round-card');
        expectToFit('br-round-card');
        for (const run of BRICK_RUNS) {
          resumeBricks(run, `?lang=${language}`);
          expectToFit();
        }
        for (const { run, shown } of RUSH_STATES) {
          resumeGame('brick-rush', run, '/', `?lang=${language}`);
          cy.get(shown);
          expectToFit();
        }
      }
    });

    it(`fits each game's replay and daily challenge into ${width}×${height}`, () => {
      if (width < 1000) usePhone(width, height);
      for (const { game, run, score } of GAMES) {
        entryOf(game, { ...run, name: 'W'.repeat(24) }).then(({ id }) => visit(`/replay/${id}`));
        cy.get(score);
        expectToFit();
        cy.get('header a[href*=race]').click();
        cy.get('br-race-track').find(score);
        if (height > 568 || width > height) expectToFit();
        visit(`/${game}/daily?lang=ko`);
        startTry();
        cy.get(score);
        expectToFit();
      }
    });

    it(`fits each screen of Finger Wag Battle into ${width}×${height} in both languages`, () => {
      if (width < 1000) usePhone(width, height);
      const finished = GAUNTLET_RUNS[1]!;
      for (const language of ['en', 'ko']) {
        visit(`/finger-wag?lang=${language}`, { saves: settings({ isInGauntlet: false }) });
        cy.get('br-lobby-screen');
        expectToFit();
        for (const [run, shown] of [
          [upTo(finished, 3), 'br-hand'],
          [finished, '.result'],
        ] as const) {
          visit(`/finger-wag?lang=${language}`, { saves: inGauntlet(run) });
          cy.get(shown);
          expectToFit();
        }
        for (const { run, shown } of JOURNEY_STATES) {
          visit(`/finger-wag-journey?lang=${language}`, { saves: inJourney(run) });
          cy.get(shown);
          expectToFit();
        }
      }
      visit('/finger-wag-journey/daily');
      startTry();
      cy.get('br-rival-choice');
      expectToFit();
    });
  }

  it('keeps the board playable at 400% zoom', () => {
    cy.viewport(320, 256);
    resume(RUNS_2048[0]!);
    cy.get('br-board').invoke('width').should('be.at.least', 220);
    cy.document().its('documentElement.scrollWidth').should('be.at.most', 320);
  });

  it('clips neither the tile 131072 nor a score of 3,900,000 at 320 px', () => {
    usePhone(320, 568);
    resume(RUNS_2048[0]!);
    // No test can play that far, so the two elements are given what their components would set.
    for (const [selector, text, property] of [
      ['br-tile .face', '131072', '--digits'],
      ['.score dd', '3,900,000', '--length'],
    ] as const) {
      cy.get(selector).then(([element]) => {
        expect(element!.style.getPropertyValue(property)).to.equal(
          String(element!.textContent.trim().length),
        );
        element!.textContent = text;
        element!.style.setProperty(property, String(text.length));
        const range = element!.ownerDocument.createRange();
        range.selectNodeContents(element!);
        expect(range.getBoundingClientRect().width).to.be.within(40, element!.clientWidth);
      });
    }
    expectToFit();
  });
});
