import { rules3x3 } from '@breakroom/2048/rules';
import { addDays } from '@breakroom/contract';
import { RUNS_2048, play2048, savedRunText } from '@breakroom/testing';
import { press } from '../support/devtools';
import { expectToShow, playKeys, resume, upTo } from '../support/game-2048';
import {
  button,
  dialog,
  expectTry,
  notices,
  savedScores,
  startTry,
  visit,
} from '../support/portal';
import { challengeOf } from '../support/runs';

describe('The daily challenge', () => {
  it('is played apart from the ordinary game, posted to its own board, and hidden behind its link', () => {
    const ordinary = upTo(RUNS_2048[0]!, 9);
    resume(ordinary);
    challengeOf('2048').then(({ seed, day }) => {
      const run = play2048(seed, 25);
      visit('/2048/daily');
      startTry();
      expectToShow(upTo(run, 0));
      cy.findByRole('button', { name: /Undo|Hint|Post/ }).should('not.exist');
      playKeys(run.inputs);
      cy.reload();
      expectToShow(run);
      expectTry('2048', { inputs: run.inputs, done: false });
      savedScores().should('be.empty');

      visit('/2048/scores?day=today');
      cy.contains('tr', 'Ada').find('td a').click();
      cy.get('.score').should('have.text', String(run.score));
      cy.contains('a', 'Play this challenge').click();
      cy.location('search').should('equal', `?day=${day}`);
      expectToShow(run);

      cy.get('a.home').click();
      cy.contains('br-game-card a', 'Resume').click();
      expectToShow(ordinary);
    });
  });

  for (const [game, ready] of [
    ['brick-breaker', 'canvas'],
    ['finger-wag', 'br-stage'],
    ['finger-wag-journey', 'br-rival-choice'],
  ] as const) {
    it(`gives ${game} the day's seed, in a slot of its own`, () => {
      visit(`/${game}/daily`);
      startTry();
      cy.get(ready);
      challengeOf(game).then(({ seed }) =>
        cy.window().should(({ localStorage }) => {
          const runs = Object.entries(localStorage).filter(([key]) => key.includes(':run:'));
          expect(
            runs.map(([key, text]) => [/:daily-/.test(key), JSON.parse(text).seed]),
          ).to.deep.equal([[true, seed]]);
        }),
      );
    });
  }

  it('says that a run which has waited past its day is not ranked', () => {
    const post = { game: '2048', name: 'Ada', day: '2020-01-01', ...play2048(1, 30) };
    visit('/', { saves: { 'breakroom:outbox': JSON.stringify({ version: 1, posts: [post] }) } });
    notices().should('contain', 'your score is not ranked');
    savedScores().should('be.empty');
  });

  it("offers yesterday's unfinished run, and still opens one whose board has closed", () => {
    const saved = (day: string, run: { seed: string; inputs: string }) => ({
      [`breakroom:run:2048-3x3:daily-${(Date.parse(day) / 86_400_000) % 2}`]: savedRunText(run, {
        day,
      }),
    });
    challengeOf('2048-3x3').then(({ day: today }) => {
      cy.request(`/api/v1/games/2048-3x3/daily?day=${addDays(today, -1)}`).then(
        ({ body: { day, seed } }) => {
          // On some seeds a 3×3 game is over within 20 moves.
          const { length } = play2048(seed, 20, rules3x3).inputs;
          const unfinished = play2048(seed, length - 1, rules3x3);
          visit('/', { saves: saved(day, unfinished) });
          cy.contains('a', "Finish yesterday's").click();
          startTry();
          expectToShow(unfinished, rules3x3);
          cy.contains('a', "Go to today's").click();
          cy.location('search').should('equal', `?day=${today}`);
        },
      );
    });

    cy.clearAllLocalStorage();
    visit('/2048-3x3/daily?day=2020-01-01', {
      saves: saved('2020-01-01', play2048(1, 20, rules3x3)),
    });
    button('Undo');
    button('Unranked');
    expectToShow(play2048(1, 20, rules3x3), rules3x3);
  });

  it("leads from a closed day to today's", () => {
    challengeOf('2048').then(({ day }) => {
      visit(`/2048/daily?day=${addDays(day, -2)}`);
      cy.contains('is not open').parent().find('a').click();
      cy.get('br-try-intro');
      cy.location('search').should('equal', `?day=${day}`);
    });
  });
});

describe('2048 practice', () => {
  const run = play2048(1, 40);

  it('warns before the first undo, and then the game is unranked for good', () => {
    resume(run);
    cy.contains('button', 'Undo').click();
    dialog().should('contain', 'unranked').contains('button', 'Cancel').click();
    expectToShow(run);
    button('Post my score');

    cy.contains('button', 'Undo').click();
    dialog().contains('button', 'Practise').click();
    expectToShow(upTo(run, 39));
    press(['u', 'u']);
    expectToShow(upTo(run, 37));
    playKeys(play2048(1, 70).inputs.slice(37));
    cy.reload();
    button('Unranked').should('have.attr', 'aria-disabled', 'true');
    cy.get('.best dd').should('have.text', String(run.score));
  });

  it('loads its worker only for a hint, which holds until the next move', () => {
    const workers = () =>
      cy
        .window()
        .then(({ performance }) =>
          performance.getEntriesByType('resource').filter(({ name }) => name.includes('/worker-')),
        );
    resume(run);
    workers().should('be.empty');
    cy.contains('button', 'Hint').click();
    dialog().contains('button', 'Practise').click();
    cy.contains('.caption', 'Hint: slide')
      .invoke('text')
      .then((text) => {
        playKeys(text.split(' ').at(-1)![0]!.toUpperCase());
      });
    workers().should('have.length', 1);
    cy.get('.caption').should('contain', 'Practice, unranked · 41 moves');
    cy.get('br-hint-arrow').should('not.exist');
  });
});
