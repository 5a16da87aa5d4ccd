import { BROWSER_SAVES_1, RUNS_2048, keptTexts, play2048, savedRunText } from '@breakroom/testing';
import { emulate } from '../support/devtools';
import { SAVE_KEY, expectToShow, playKeys, resume } from '../support/game-2048';
import { button, dialog, notices, postAs, savedScores, visit } from '../support/portal';

describe('The portal', () => {
  it("links to every mode that the server has, and to the weekly cup's challenges", () => {
    visit('/');
    cy.request('/api/v1/games').then(({ body }) => {
      for (const { id, title } of body) {
        cy.get(`br-game-card a[href="/${id}"]`).should(([link]) => {
          expect(link!.textContent.split(/\s+/)).to.include.members(title.en.split(' '));
        });
      }
      cy.get('br-game-card .choices a').should('have.length', body.length);
    });
    cy.request('/api/v1/cups/week').then(({ body }) => {
      for (const game of body.games) cy.get(`br-daily-strip a[href^="/${game}/daily"]`);
    });
  });

  it("speaks the browser's language, switches live, and remembers the choice", () => {
    visit('/2048', { languages: ['ko-KR', 'en'] });
    button('새 게임');
    cy.get('html').should('have.attr', 'lang', 'ko');
    cy.contains('button', 'English').click();
    button('New game');

    visit('/', { languages: ['ko-KR'] });
    cy.contains('h1', 'Time for a break');
    visit('/?lang=ko');
    cy.contains('h1', '잠깐 쉬어 갈까요?');
  });

  it("follows the system's theme until the player chooses", () => {
    const expectPage = (colour: string) =>
      cy.get('body').should('have.css', 'background-color', colour);
    visit('/');
    expectPage('rgb(250, 245, 236)');
    emulate({ theme: 'dark' });
    expectPage('rgb(25, 21, 19)');
    cy.get('[aria-label="Switch to the light theme"]').click();
    cy.reload();
    expectPage('rgb(250, 245, 236)');
  });

  it("offers to try again when a game's code cannot be fetched", () => {
    visit('/');
    cy.contains('a', 'Play');
    cy.task('stopServer');
    cy.contains('a', 'Play').click();
    cy.contains('could not be loaded');
    cy.task('startServer');
    cy.contains('a', 'Try again').click();
    cy.get('[role=gridcell]').should('have.length', 16);
  });
});

describe('Saves', () => {
  it('of format version 1 open whole', () => {
    visit('/2048', { saves: BROWSER_SAVES_1 });
    expectToShow(RUNS_2048[0]!);
    cy.get('html').should('have.attr', 'data-theme', 'dark');
    cy.get('.best dd').should('have.text', '5,460');
    button('등록 완료');
    cy.get('.top tr.own').should('contain', '홍길동').and('contain', '888');
    notices().find('p').should('have.length', 1).and('contain', '888점');
  });

  it('of format version 1 hold a daily run, which opens with no server', () => {
    cy.intercept('/api/**', { forceNetworkError: true });
    visit('/2048/daily?day=2026-12-24&lang=en', { saves: BROWSER_SAVES_1 });
    cy.get('.score dd').should('have.text', '76');
    button('Unranked');
  });

  it('that are damaged are kept aside, with a notice and a fresh game', () => {
    visit('/2048', { saves: { [SAVE_KEY]: '{"version":1,"se' } });
    notices().should('contain', 'damaged');
    cy.get('br-tile').should('have.length', 2);
    cy.window().then(({ localStorage }) => {
      expect(keptTexts(SAVE_KEY, localStorage)).to.deep.equal(['{"version":1,"se']);
    });
    notices().find('button').click();
    notices().find('p').should('not.exist');
  });

  it('are not needed to play and post', () => {
    visit('/2048', {
      prepare: (window) =>
        Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('Blocked', 'SecurityError');
          },
        }),
    });
    notices().should('contain', 'Not saved');
    button('Post my score');
    playKeys('LDRU'.repeat(6));
    button('Post my score').click();
    postAs('Ada');
    dialog().should('contain', 'rank 1');
    savedScores().should('have.length', 1);
  });

  it('from another tab appear at once', () => {
    const ahead = play2048(1, 40);
    resume(play2048(1, 20));
    // The test runs in another window of the same origin, so the page gets a real storage event.
    cy.then(() => localStorage.setItem(SAVE_KEY, savedRunText(ahead, { revision: 2 })));
    expectToShow(ahead);
  });
});
