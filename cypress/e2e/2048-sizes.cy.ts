import { rules3x3, rules5x5 } from '@breakroom/2048/rules';
import { play2048, savedRunText } from '@breakroom/testing';
import { press, touch, usePhone, type Point } from '../support/devtools';
import { expectToShow, playKeys, resume, upTo } from '../support/game-2048';
import { button, dialog, figure, link, postAs, startTry, visit } from '../support/portal';
import { challengeOf, entryOf } from '../support/runs';

const CENTRE: Point = [195, 450];
const SWIPE_ENDS: Record<string, Point> = {
  L: [95, 450],
  R: [295, 450],
  U: [195, 350],
  D: [195, 550],
};

function watchToTheEnd() {
  cy.findByRole('slider').focus();
  press(['End']);
}

describe("2048's sizes", () => {
  it("finishes the lobby's 3×3 challenge on a phone, with no undo or hint, and posts it", () => {
    usePhone();
    visit('/');
    challengeOf('2048-3x3').then(({ seed }) => {
      const run = play2048(seed, Infinity, rules3x3);
      cy.get('br-round-card li').first().find('a').click();
      startTry();
      expectToShow(upTo(run, 0), rules3x3);
      cy.findByRole('button', { name: /Undo|Hint/ }).should('not.exist');
      press(['h']);
      for (const letter of run.inputs) touch([[CENTRE, SWIPE_ENDS[letter]!]]);
      cy.get('br-try-result')
        .should('contain', '1st of 1')
        .and('contain', `Score ${run.score.toLocaleString('en')}`);

      cy.clearAllLocalStorage();
      visit('/');
      link('2048 3×3 Leader Ada').should('contain', run.score.toLocaleString('en'));
    });
  });

  it('plays back a 3×3 run', () => {
    const run = play2048(3, Infinity, rules3x3);
    entryOf('2048-3x3', run).then(({ id }) => visit(`/replay/${id}`));
    watchToTheEnd();
    expectToShow(run, rules3x3);
  });

  it('posts a 5×5 game, which another visitor watches from its board', () => {
    const run = play2048(2, 300, rules5x5);
    visit('/', { saves: { 'breakroom:run:2048-5x5': savedRunText(upTo(run, 280)) } });
    link('Resume 2048 5×5').click();
    expectToShow(upTo(run, 280), rules5x5);
    playKeys(run.inputs.slice(280));
    button('Post my score').click();
    postAs('Ada');
    dialog().should('contain', 'rank 1');

    cy.clearAllLocalStorage();
    visit('/2048/scores');
    cy.contains('No scores yet');
    link('5×5').click();
    cy.findByRole('row', { name: /Ada/ }).findByRole('link', { name: /Watch/ }).click();
    watchToTheEnd();
    expectToShow(run, rules5x5);
  });

  it('keeps a game and a best for each size, and gives each a hint', () => {
    const run = play2048(1, 40);
    resume(run);
    for (const [size, cells] of [
      ['3×3', 9],
      ['5×5', 25],
    ] as const) {
      link(size).click();
      cy.findAllByRole('gridcell').should('have.length', cells);
      figure('Best').should('have.text', '0');
      button('Hint').click();
      button('Practise').click();
      cy.contains('Hint: slide');
    }
    link('4×4').click();
    expectToShow(run);
    button('Post my score').should('have.attr', 'aria-disabled', 'false');
  });
});
