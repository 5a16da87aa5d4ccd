import { journeyRules } from '@breakroom/finger-wag/rules';
import {
  GAUNTLET_RUNS,
  RUNS_2048,
  play2048,
  playBricks,
  playJourney,
  playRush,
} from '@breakroom/testing';
import { press, pressUntil, usePhone } from '../support/devtools';
import { likeAPerson, settings } from '../support/finger-wag';
import { playKeys, resume } from '../support/game-2048';
import { becomeStranger, button, dialog, postAs, savedScores, visit } from '../support/portal';
import { entryOf } from '../support/runs';

const lead = () => cy.get('br-race-track .lead');
const result = () => cy.get('br-race-result h1');

function race(game: string, run: object) {
  entryOf(game, run).then(({ id }) => visit(`/race/${id}`, { saves: settings({}) }));
  lead().should('have.text', 'Neck and neck');
}

describe('A race', () => {
  afterEach(() =>
    cy.window().then(({ localStorage }) => {
      expect(Object.keys(localStorage).join()).not.to.match(/:run:|:best:|:progress|:outbox/);
    }),
  );

  it("opens from a colleague's challenge, keeps pace move for move, and is won", () => {
    const whole = play2048(7, Infinity);
    const posted = play2048(7, 40);
    resume(posted);
    button('Post my score').click();
    postAs('Ada');
    button('Challenge a colleague').click();
    dialog()
      .find('blockquote')
      .invoke('text')
      .then((text) => {
        becomeStranger();
        usePhone();
        visit(/http\S+/.exec(text)![0]);
      });

    lead();
    playKeys(whole.inputs.slice(0, 20));
    cy.get('.who b').should('have.text', String(play2048(7, 20).score));
    lead().should('have.text', 'Neck and neck');
    cy.contains('button', 'Undo').should('not.exist');
    playKeys(whole.inputs.slice(20, 60));
    lead().should('have.text', `You lead by ${play2048(7, 60).score - posted.score}`);
    cy.contains('Their run is over');
    playKeys(whole.inputs.slice(60));
    result().should('have.text', 'You won!');
    button('Share').click();
    dialog().should('contain', 'and won').and('contain', '/race/');
    press(['Escape']);
    button('Again').click();
    cy.get('.who b').should('have.text', '0');
    savedScores().should('have.length', 1);
  });

  it("is lost in 2048, from a board's row", () => {
    entryOf('2048', RUNS_2048[13]!);
    visit('/2048/scores');
    cy.findByRole('link', { name: /^Race .*Ada/ }).click();
    lead();
    pressUntil('br-race-result', [...'asdw'], 0);
    result().should('contain', 'Ada').and('contain', 'won');
  });

  it('is won in Classic and lost in Rush', () => {
    race('brick-breaker', playBricks(1, { until: ({ score }) => score > 0 }).run);
    pressUntil('br-result-panel', [' '], 100);
    result().should('have.text', 'You won!');

    race('brick-rush', playRush(1).run);
    pressUntil('br-result-panel', [' ', '1'], 100);
    cy.get('.who b').should('not.have.text', '0');
    result().should('contain', 'Ada');
  });

  it('is lost in the Gauntlet', () => {
    race('finger-wag', Cypress._.maxBy(GAUNTLET_RUNS, 'score')!);
    pressUntil('.result', ['1'], 150);
    result().should('contain', 'Ada');
  });

  it("shows their choice after one's own in Journey, and is won", () => {
    const { run } = playJourney(3);
    race('finger-wag-journey', playJourney(3, { player: () => 0 }).run);
    cy.get('br-finger-wag-race').should('contain', 'after yours');
    const now = journeyRules.start(run.seed);
    for (const digit of run.inputs) {
      const wasInBattle = now.phase.kind === 'battle';
      likeAPerson();
      press([String(Number(digit) + 1)]);
      cy.get('br-finger-wag-race').should('contain', 'Chose');
      journeyRules.step(now, Number(digit) as 0);
      if (!wasInBattle || now.phase.kind === 'battle') continue;
      cy.get('.result');
      likeAPerson();
      press(['Enter']);
    }
    button('My result').click();
    result().should('have.text', 'You won!');
  });
});
