import { RELEASE_1_SAVES } from '@breakroom/testing';
import { button, figure, link, startTry, visit } from '../support/portal';

function open(path: string) {
  visit(`${path}${path.includes('?') ? '&' : '?'}lang=en`, { saves: RELEASE_1_SAVES });
  if (path.includes('/daily')) startTry();
}

describe("Release 1's browser saves", () => {
  // With no server, so that the days stay open and the waiting score stays where it is.
  beforeEach(() => cy.intercept('/api/**', { forceNetworkError: true }));

  afterEach(() =>
    cy.window().then(({ localStorage }) => {
      expect(Object.keys(localStorage)).to.have.members(Object.keys(RELEASE_1_SAVES));
    }),
  );

  it('keep the language, the theme and each best score', () => {
    visit('/', { saves: RELEASE_1_SAVES });
    cy.get('html').should('have.attr', 'lang', 'ko').and('have.attr', 'data-theme', 'dark');
    link('이어 하기 2048');
    cy.get('br-game-card dd:first-of-type').should('have.text', '240' + '10' + '200');
  });

  it('hold the games and daily runs of 2048 and Brick Breaker', () => {
    for (const [path, score] of [
      ['/2048', '240'],
      ['/2048/daily?day=2026-12-23', '64'],
      ['/2048/daily?day=2026-12-24', '96'],
      ['/brick-breaker', '10'],
      ['/brick-breaker/daily?day=2026-12-23', '10'],
      ['/brick-breaker/daily?day=2026-12-24', '10'],
    ] as const) {
      open(path);
      figure('Score').should('have.text', score);
    }
  });

  it("hold Finger Wag's battle for coins, its Gauntlet and its daily runs", () => {
    open('/finger-wag');
    cy.get('br-fighter-plate').should('contain', '/300');
    button('Forfeit');
    visit('/finger-wag?lang=en', {
      saves: {
        'breakroom:finger-wag:settings': '{"version":1,"speed":"instant","isInGauntlet":true}',
      },
    });
    cy.get('br-stage .caption').should('contain', 'Battle 2 · 200 pts');
    for (const day of ['2026-12-23', '2026-12-24']) {
      open(`/finger-wag/daily?day=${day}`);
      cy.get('br-stage .caption').should('contain', 'Battle 1 · 0 pts');
      cy.findByRole('log').should('contain', 'wags');
    }
  });

  it('remember what was posted, and what waits', () => {
    open('/2048');
    button('Posted');
    open('/brick-breaker');
    button('Waiting to send');
  });
});
