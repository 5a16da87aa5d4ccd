import { SOUND_ON } from '@breakroom/testing';
import { visit } from '../support/portal';

const PAGES = [
  { path: '/', playable: 'br-game-card', budget: 120_000 },
  { path: '/2048', playable: 'br-tile', budget: 120_000 },
  { path: '/brick-breaker', playable: 'canvas', budget: 130_000 },
  { path: '/brick-rush', playable: 'canvas', budget: 160_000 },
  { path: '/finger-wag', playable: 'br-lobby-screen', budget: 220_000 },
  { path: '/finger-wag-journey', playable: 'br-rival-choice', budget: 220_000 },
];

describe('A first visit', () => {
  for (const { path, playable, budget } of PAGES) {
    it(`to ${path} is playable after at most ${budget / 1000} kB, all from its own origin`, () => {
      let playableAt = 0;
      visit(path, {
        // Sound, where it is on, must wait until the game can be played.
        saves: { 'breakroom:sound': SOUND_ON },
        prepare: (window) =>
          new window.MutationObserver(() => {
            if (window.document.querySelector(playable)) playableAt ||= window.performance.now();
          }).observe(window.document, { childList: true, subtree: true }),
      });
      cy.get(playable);
      cy.contains('Loading').should('not.exist');

      cy.window().then(({ performance, location, document }) => {
        const requested = performance
          .getEntriesByType('resource')
          .filter(({ startTime }) => startTime <= playableAt);
        const pictures = [...document.images].map(({ src }) => src);
        const urls = [
          ...new Set([location.href, ...pictures, ...requested.map(({ name }) => name)]),
        ];
        expect(urls.filter((url) => !url.startsWith(location.origin))).to.be.empty;

        // Over plain http, browsers do not ask for brotli.
        for (const [encoding, allowance] of [
          ['br', 0],
          ['gzip', 15_000],
        ] as const) {
          cy.task('countTransfer', { urls, encoding }).should(
            'be.within',
            60_000,
            budget + allowance,
          );
        }
      });
    });
  }
});
