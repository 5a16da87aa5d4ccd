import { RUNS_2048, play2048, stateAfter } from '@breakroom/testing';
import { devtools, emulate, pause, press, sendKey } from '../support/devtools';
import { SAVE_KEY, arrowsFor, expectToShow, playKeys, resume, upTo } from '../support/game-2048';
import { button, dialog, postAs, savedScores, visit } from '../support/portal';

const SHORT_RUN = RUNS_2048[0]!;
const WINNING_RUN = RUNS_2048[13]!;
const WINNING_MOVE = 1020;

describe('2048 by keyboard', () => {
  it('goes from the lobby through a whole game to a Hangul name on the board', () => {
    visit('/');
    cy.contains('br-game-card a', 'Play').click();
    cy.contains('arrow keys or WASD');
    cy.window().then({ timeout: 120_000 }, async (window) => {
      window.focus();
      while (!window.document.querySelector('br-status-message')) {
        for (const key of arrowsFor('LDRU')) await sendKey(key);
      }
    });
    cy.contains('h2', 'Game over').should('be.visible');

    cy.window().then(({ localStorage }) => {
      const run = JSON.parse(localStorage.getItem(SAVE_KEY)!);
      const { score } = stateAfter(run);
      cy.focused().should('contain', 'Post my score');
      press(['Enter']);
      cy.focused().should('match', 'input');
      press(Array.from('RSQ '));
      // The last syllable is still being composed when Enter is pressed.
      cy.then(() => devtools('Input.insertText', { text: '홍길' }));
      cy.then(() =>
        devtools('Input.imeSetComposition', { text: '동', selectionStart: 1, selectionEnd: 1 }),
      );
      press(['Enter', 'Enter']);

      dialog()
        .contains('tr', 'RSQ 홍길동')
        .should('contain', score.toLocaleString('en'))
        .and('contain', 'You');
      savedScores()
        .should('have.length', 1)
        .its(0)
        .should('include', { name: 'RSQ 홍길동', score });
      press(['Escape']);
      cy.get('.top').contains('tr', 'RSQ 홍길동');
      expectToShow(run);
      cy.contains('a', 'Breakroom').click();
      cy.contains('dd', 'RSQ 홍길동').should('contain', score.toLocaleString('en'));
    });
  });

  it('loses none of 50 keys 10 ms apart, and leaves no stray tile', () => {
    resume(upTo(SHORT_RUN, 0));
    playKeys(SHORT_RUN.inputs.slice(0, 50), 10);
    expectToShow(upTo(SHORT_RUN, 50));
  });

  it('plays by WASD, and goes on after a reload with the same next tiles', () => {
    const letters = Array.from(SHORT_RUN.inputs, (move) => 'adws'['LRUD'.indexOf(move)]!);
    resume(upTo(SHORT_RUN, 0));
    press(letters.slice(0, 20));
    cy.reload();
    expectToShow(upTo(SHORT_RUN, 20));
    press(letters.slice(20, 30));
    expectToShow(upTo(SHORT_RUN, 30));
  });

  it('asks before a finished game is restarted with its score unposted', () => {
    resume(RUNS_2048[0]!);
    cy.get('br-status-message').contains('button', 'Restart').click();
    dialog().contains('button', 'Restart without posting').click();
    cy.get('br-tile').should('have.length', 2);
  });

  it('shows the win once, and Continue goes on', () => {
    resume(upTo(WINNING_RUN, WINNING_MOVE - 1));
    playKeys(WINNING_RUN.inputs[WINNING_MOVE - 1]!);
    cy.contains('h2', '🎉 You win!').should('be.visible');
    cy.get('br-status-message').contains('button', 'Restart');
    cy.focused().should('contain', 'Continue');
    press([' ']);
    cy.get('br-status-message').should('not.exist');

    playKeys(WINNING_RUN.inputs.slice(WINNING_MOVE, WINNING_MOVE + 5));
    cy.reload();
    expectToShow(upTo(WINNING_RUN, WINNING_MOVE + 5));
    cy.get('br-status-message').should('not.exist');
  });

  it('slides, pops and grows in turn, and a new move finishes all three', () => {
    resume(upTo(WINNING_RUN, 900));
    const mergeAt = [901, 902, 903, 904, 905].find(
      (count) =>
        stateAfter(upTo(WINNING_RUN, count + 1)).score > stateAfter(upTo(WINNING_RUN, count)).score,
    )!;
    playKeys(WINNING_RUN.inputs.slice(900, mergeAt));
    expectToShow(upTo(WINNING_RUN, mergeAt));

    cy.window().then(async (window) => {
      const board = window.document.querySelector('br-board')!;
      async function animationsAfter(move: number) {
        const [key] = arrowsFor(WINNING_RUN.inputs[move]!);
        window.document.dispatchEvent(new window.KeyboardEvent('keydown', { key }));
        await new Promise(window.requestAnimationFrame);
        return board.getAnimations({ subtree: true });
      }

      const first = await animationsAfter(mergeAt);
      const timings = first.map((animation) => {
        const { transitionProperty, animationName } = animation as CSSTransition & CSSAnimation;
        const { delay, duration } = animation.effect!.getTiming();
        return `${transitionProperty ?? /pop|grow-in/.exec(animationName)} ${delay}+${duration}`;
      });
      expect([...new Set(timings)]).to.have.members([
        'transform 0+150',
        'pop 150+100',
        'grow-in 250+200',
      ]);
      await animationsAfter(mergeAt + 1);
      expect(first.filter(({ playState }) => playState === 'running')).to.be.empty;
    });
  });

  it('does not animate under reduced motion', () => {
    emulate({ motion: 'reduce' });
    resume(upTo(SHORT_RUN, 0));
    playKeys(SHORT_RUN.inputs.slice(0, 10));
    cy.document().then(async (document) => {
      await pause(30);
      expect(document.getAnimations()).to.be.empty;
    });
    expectToShow(upTo(SHORT_RUN, 10));
  });

  it('takes no keys once the player has left, and the lobby offers to resume', () => {
    const run = play2048(1, 20);
    resume(run);
    cy.contains('a', 'Breakroom').click();
    cy.contains('Your best').next().should('have.text', String(run.score));
    playKeys('LRUD');
    cy.get('html').should('have.css', 'touch-action', 'auto');
    cy.contains('a', 'Resume').click();
    expectToShow(run);
  });

  describe('New game', () => {
    const run = play2048(1, 20);
    const expectFreshGame = () => {
      cy.get('br-tile').should('have.length', 2);
      cy.get('.score dd').should('have.text', '0');
      cy.get('.best dd').should('have.text', String(run.score));
    };

    beforeEach(() => {
      resume(run);
      button('New game').click();
    });

    it('asks first, takes no moves meanwhile, and keeps the best score', () => {
      dialog().contains('button', 'Cancel');
      playKeys('LRUD');
      dialog().contains('button', 'Cancel').click();
      expectToShow(run);

      button('New game').click();
      dialog().contains('button', 'Restart without posting').click();
      expectFreshGame();
      savedScores().should('be.empty');
    });

    it('offers to post the score, and keeps the game if the player backs out', () => {
      dialog().contains('button', 'Post my score first').click();
      cy.focused().should('match', 'input');
      press(['Escape']);
      expectToShow(run);

      button('New game').click();
      dialog().contains('button', 'Post my score first').click();
      postAs('Ada');
      dialog().contains('button', 'Done').click();
      expectFreshGame();
      savedScores().its(0).should('include', { name: 'Ada', score: run.score });
    });
  });
});
