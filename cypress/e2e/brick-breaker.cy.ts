import { playBricks } from '@breakroom/testing';
import { SAVE_KEY, expectPaddleAt, message, resumeBricks } from '../support/brick-breaker';
import {
  mouse,
  pause,
  press,
  sendKey,
  tap,
  touch,
  usePhone,
  type Point,
} from '../support/devtools';
import { button, dialog, figure, postAs, savedScores, submitRun } from '../support/portal';

const FRESH = playBricks(1, { until: () => true }).run;
const LAUNCHED = playBricks(1, { until: ({ phase }) => phase === 'flight' }).run;
const CLEARED = playBricks(1, { until: ({ phase }) => phase === 'clear' }).run;

/** On a desktop the field is 800 px wide, in the middle of 1440. */
const overField = (x: number): Point => [320 + x, 500];
const savedInputs = () =>
  cy.window().then(({ localStorage }) => JSON.parse(localStorage.getItem(SAVE_KEY)!).inputs);

describe('Brick Breaker', () => {
  it('is played by mouse and keys, paused, lost and posted', () => {
    resumeBricks(FRESH);
    message().should('contain', 'Press Space or click to start');
    mouse('click', overField(400));
    message().should('contain', 'Stage 1').and('contain', 'The Wall');
    mouse('move', overField(600));
    expectPaddleAt(600);
    mouse('move', [20, 300]);
    expectPaddleAt(50);
    cy.then(() => sendKey('ArrowRight', 400));
    expectPaddleAt(130, 450);

    press(['p']);
    message().should('contain', 'Paused');
    mouse('move', overField(0));
    expectPaddleAt(130, 450);
    press(['Escape']);

    for (const lives of [3, 2, 1]) {
      cy.contains('br-field-message', `Lives: ${lives}`, { timeout: 40_000 });
      mouse('move', overField(400));
      expectPaddleAt(400);
      press([' ']);
      message().find('h2').should('not.exist');
      mouse('move', overField(0));
    }
    cy.contains('h2', 'Game over', { timeout: 40_000 });
    cy.get('br-result-panel').should('have.css', 'opacity', '1').and('contain', 'No scores yet');
    button('Post my score').click();
    postAs('RSQ 홍길동');
    dialog().contains('button', 'Done').click();

    figure('Score').then(($score) => {
      savedScores()
        .should('have.length', 1)
        .its(0)
        .should('include', {
          game: 'brick-breaker',
          name: 'RSQ 홍길동',
          score: Number($score.text()),
        });
    });
    cy.get('br-result-panel').contains('tr', 'RSQ 홍길동');
    press(['r']);
    message().should('contain', 'Lives: 3');
  });

  for (const [width, height] of [
    [390, 844],
    [844, 390],
  ] as const) {
    it(`is played by touch at ${width}×${height}`, () => {
      const thumb: Point = width < height ? [100, 620] : [600, 240];
      usePhone(width, height);
      resumeBricks(FRESH);
      message().should('contain', 'Drag anywhere');
      touch([[thumb, thumb]]);
      message().should('contain', 'Tap to launch');
      expectPaddleAt(400);

      cy.get('canvas').then(($canvas) => {
        touch([[thumb, [thumb[0] + $canvas.width()! / 4, thumb[1] - 30]]]);
      });
      expectPaddleAt(600);
      message().should('contain', 'Tap to launch');
      cy.window().its('scrollY').should('equal', 0);

      touch([[thumb, thumb]]);
      figure('Score').should('not.have.text', '0');
      tap(button('Pause'));
      tap(button('Resume'));
      for (const count of ['3', '2', '1']) message().find('h2').should('have.text', count);
      cy.get('.layout').should('have.class', 'playing');
    });
  }

  it('comes back paused after a reload in mid-flight', () => {
    resumeBricks(LAUNCHED);
    press(['p', 'z'], 300);
    cy.reload();
    message().should('contain', 'Paused');
    savedInputs().should('not.equal', LAUNCHED.inputs);
    figure('Lives').should('contain', '3');
  });

  it('shows the top 10 on S, asks before quitting with a score, and goes on to stage 2', () => {
    submitRun(playBricks(2, { until: ({ score }) => score > 100 }).run, 'Grace', 'brick-breaker');
    resumeBricks(CLEARED);
    message().should('contain', 'Stage clear');
    press(['s']);
    dialog().contains('tr', 'Grace');
    press(['Escape']);
    dialog().should('not.exist');
    press(['q']);
    dialog().should('contain', 'Quit this game?').contains('button', 'Cancel').click();
    press([' ']);
    message().should('contain', 'Stage 2').and('contain', 'Lives: 4');
  });

  it('has a 1600×1200 buffer at a pixel ratio of 2', () => {
    resumeBricks(FRESH, '', {
      prepare: (window) => Object.defineProperty(window, 'devicePixelRatio', { value: 2 }),
    });
    cy.get('canvas').should(([canvas]) => {
      expect([canvas!.clientWidth, canvas!.width, canvas!.height]).to.deep.equal([800, 1600, 1200]);
    });
  });

  it('asks for frames only while something moves', () => {
    /** Counted in frames, since a busy machine may draw none in a given time. */
    async function requestsIn(frames: number, window: Window) {
      const request = window.requestAnimationFrame.bind(window);
      const spy = Cypress.sinon.spy(window, 'requestAnimationFrame');
      for (let frame = 0; frame < frames; frame++) await new Promise(request);
      spy.restore();
      return spy.callCount;
    }
    // Angular asks for one frame whenever an answer or a chunk arrives, however late that is.
    const expectRest = () =>
      cy.window().then({ timeout: 60_000 }, async (window) => {
        await pause(1000);
        let total = 0;
        for (let count = 1; count > 0;) {
          count = await requestsIn(30, window);
          total += count;
          expect(total, 'frames asked for before 30 in a row with none').to.be.at.most(3);
        }
      });
    resumeBricks(FRESH);
    message().should('contain', 'to start');
    press([' ']);
    message().should('contain', 'to launch');
    expectRest();
    press([' ']);
    // Nobody steers, so count before the ball can be lost.
    cy.window()
      .then((window) => requestsIn(10, window))
      .should('be.above', 5);
    press(['p']);
    expectRest();
    press(['p']);
    cy.contains('a', 'Breakroom').click();
    cy.contains('a', 'Resume');
    expectRest();
  });

  it('replays 20 ten-minute games from this browser to the same state in Node', () => {
    for (let seed = 0; seed < 20; seed++) {
      const { state, run } = playBricks(seed, { until: ({ ticks }) => ticks === 36_000 });
      expect(state.stage).to.be.above(2);
      cy.task('replayBricks', run, { log: false }).should(
        'equal',
        JSON.stringify({ ok: true, state }),
      );
      submitRun(run, 'Bot', 'brick-breaker');
    }
    savedScores().should('have.length', 20);
  });
});
