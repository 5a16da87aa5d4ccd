import { RUNS_2048 } from '@breakroom/testing';
import { tap, touch, usePhone, type Point } from '../support/devtools';
import { expectToShow, resume, upTo } from '../support/game-2048';
import { button, dialog, postAs } from '../support/portal';

const RUN = RUNS_2048[0]!;
const ON_BOARD: Point = [195, 400];
const ABOVE_BOARD: Point = [195, 110];

/** Askew, as a thumb's are. */
const OFFSETS: Record<string, Point> = { L: [-80, 30], R: [80, -30], U: [30, -80], D: [-30, 80] };
const stroke = (move: string, [x, y]: Point): [Point, Point] => [
  [x, y],
  [x + OFFSETS[move]![0], y + OFFSETS[move]![1]],
];

describe('2048 by touch', () => {
  beforeEach(() => {
    usePhone();
  });

  it('begins and ends a game by swipes on and off the board, and posts it', () => {
    const swipe = (moves: string) =>
      Array.from(moves).forEach((move, index) =>
        touch([stroke(move, index % 2 ? ON_BOARD : ABOVE_BOARD)]),
      );
    resume(upTo(RUN, 0));
    cy.contains('Swipe anywhere');
    // These go each way, both on the board and off it.
    swipe(RUN.inputs.slice(0, 13));
    expectToShow(upTo(RUN, 13));
    resume(upTo(RUN, RUN.inputs.length - 4));
    swipe(RUN.inputs.slice(-4));
    expectToShow(RUN);

    cy.get('br-status-message').should('have.css', 'opacity', '1');
    tap(cy.get('br-status-message').contains('button', 'Post my score'));
    postAs('김철수');
    // The button moves when the board arrives.
    dialog().contains('tr', '김철수');
    tap(dialog().contains('button', 'Done'));
    dialog().should('not.exist');
    tap(button('Top 10'));
    dialog().contains('tr', '김철수').should('contain', RUN.score);
  });

  it('makes one move of a vertical swipe on or off the board, and scrolls nothing', () => {
    resume(upTo(RUN, 0));
    touch([stroke('U', ON_BOARD)]);
    touch([stroke('U', [195, 760])]);

    expectToShow(upTo(RUN, 2));
    cy.window().its('scrollY').should('equal', 0);
    cy.get('html').should('have.css', 'overscroll-behavior-y', 'none');
  });

  it('takes swipes only from the board when the page has to scroll', () => {
    cy.viewport(390, 400);
    resume(upTo(RUN, 0));
    cy.get('html').should('have.css', 'touch-action', 'auto');
    touch([stroke('U', [195, 250])]);
    touch([stroke('R', [20, 250])]);
    expectToShow(upTo(RUN, 1));
    cy.window().its('scrollY').should('equal', 0);
  });

  it('makes nothing of a tap, a cancelled touch, two fingers, or a swipe over a dialog', () => {
    resume(upTo(RUN, 0));
    touch([[ON_BOARD, [195, 392]]]);
    touch([stroke('U', ON_BOARD)], 'touchCancel');
    touch([stroke('U', [120, 400]), stroke('U', [260, 400])]);
    expectToShow(upTo(RUN, 0));

    tap(button('Top 10'));
    dialog().should('contain', 'No scores yet');
    touch([stroke('U', ON_BOARD)]);
    expectToShow(upTo(RUN, 0));
  });
});
