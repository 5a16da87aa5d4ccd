import { BROWSER_SAVES_1, RUNS_2048, keptTexts, play2048, savedRunText } from '@breakroom/testing';
import { emulate } from '../support/devtools';
import { SAVE_KEY, expectToShow, playKeys, resume } from '../support/game-2048';
import { button, dialog, notices, postAs, savedScores, visit } from '../support/portal';

describe('The portal', () => {
  it("leads in two taps to every mode that the server has, and to the weekly cup's challenges", () => {
    visit('/');
    const linked = new Set<string>();
    const noteLinks = (selector: string) =>
      cy.get(selector).each(([link]) => void linked.add(link!.getAttribute('href')!.slice(1)));
    noteLinks('br-game-card a.play');
    for (const [card, links] of [
      'br-mode-switch a',
      'br-mode-switch a',
      'br-lobby-screen a',
    ].entries()) {
      cy.get('br-game-card a.play').eq(card).click();
      noteLinks(links);
      cy.get('a.home').click();
    }
    cy.request('/api/v1/games').then(({ body }) =>
      expect([...linked]).to.have.members(body.map(({ id }: { id: string }) => id)),
    );
    cy.request('/api/v1/cups/week').then(({ body }) => {
      for (const game of body.games) cy.get(`br-round-card a[href^="/${game}/daily"]`);
    });
  });

  it("speaks the browser's language, switches live, and remembers the choice", () => {
    visit('/2048', { languages: ['ko-KR', 'en'] });
    button('새 게임');
    cy.get('html').should('have.attr', 'lang', 'ko');
    cy.contains('button', 'English').click();
    button('New game');

    visit('/', { languages: ['ko-KR'] });
    cy.contains('h1', "Today's round");
    visit('/?lang=ko');
    cy.contains('h1', '오늘의 라운드');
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
    cy.contains('br-game-card a', 'Play');
    cy.task('stopServer');
    cy.contains('br-game-card a', 'Play').click();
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

  it('of format version 1 hold a daily run that was practice, and it is kept as practice', () => {
    cy.intercept('/api/**', { forceNetworkError: true });
    visit('/2048/daily?day=2026-12-24&lang=en', { saves: BROWSER_SAVES_1 });
    button('Start my try');
    cy.window().then(({ localStorage }) => {
      const [, text] = Object.entries(BROWSER_SAVES_1).find(([key]) =>
        key.includes(':2048:daily-'),
      )!;
      const { seed, inputs } = JSON.parse(text);
      expect(JSON.parse(localStorage['breakroom:run:2048:practice'])).to.include({ seed, inputs });
    });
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
