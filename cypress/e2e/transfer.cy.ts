import { SOUND_ON, playJourney } from '@breakroom/testing';
import { pause, press } from '../support/devtools';
import { inGauntlet, inJourney } from '../support/finger-wag';
import { visit } from '../support/portal';
import { GAMES, entryOf } from '../support/runs';

const PAGES = [
  { path: '/', playable: 'br-game-card', budget: 120_000 },
  { path: '/2048', playable: 'br-tile', budget: 120_000 },
  { path: '/brick-breaker', playable: 'canvas', budget: 130_000 },
  { path: '/brick-rush', playable: 'canvas', budget: 160_000 },
  { path: '/finger-wag', playable: 'br-lobby-screen', budget: 220_000 },
  { path: '/finger-wag-journey', playable: 'br-rival-choice', budget: 220_000 },
];

const RACES = [
  { ...GAMES[0]!, playable: '.stage br-tile' },
  { ...GAMES[1]!, playable: 'br-hud' },
  { ...GAMES[2]!, playable: 'br-hand' },
  { ...GAMES[3]!, playable: 'br-rush-hud' },
  { game: 'finger-wag-journey', run: playJourney(3).run, playable: 'br-rival-choice' },
];
const RACE_ALLOWANCE = 15_000;

/** Everything that a first visit asks for until it can be played. */
function urlsOfVisit(path: string, playable: string) {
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

  return cy.window().then(({ performance, location, document }) => {
    const requested = performance
      .getEntriesByType('resource')
      .filter(({ startTime }) => startTime <= playableAt);
    const pictures = [...document.images].map(({ src }) => src);
    const urls = [...new Set([location.href, ...pictures, ...requested.map(({ name }) => name)])];
    expect(urls.filter((url) => !url.startsWith(location.origin))).to.be.empty;
    return urls;
  });
}

const bytesOf = (urls: string[], encoding = 'br') =>
  cy.task<number>('countTransfer', { urls, encoding });

/** With what follows by itself, since a race and its mode ask for that at different moments. */
function bytesOfWholeVisit(path: string, playable: string, saves = {}) {
  visit(path, { saves });
  cy.get(playable);
  press(['End']);
  return cy
    .window()
    .then({ timeout: 20_000 }, async ({ performance, location }) => {
      const urls = () => performance.getEntriesByType('resource').map(({ name }) => name);
      for (let count = -1; count !== urls().length; await pause(1500)) count = urls().length;
      // The other run itself is as long as it was played.
      return [...new Set([location.href, ...urls()])].filter((url) => !url.includes('/replay?'));
    })
    .then((urls) => bytesOf(urls));
}

describe('A first visit', () => {
  for (const { path, playable, budget } of PAGES) {
    it(`to ${path} is playable after at most ${budget / 1000} kB, all from its own origin`, () => {
      urlsOfVisit(path, playable).then((urls) => {
        bytesOf(urls).should('be.within', 60_000, budget);
        // Over plain http, browsers do not ask for brotli.
        bytesOf(urls, 'gzip').should('be.within', 60_000, budget + 15_000);
      });
    });
  }

  for (const { game, run, playable } of RACES) {
    it(`to a race of ${game} is at most ${RACE_ALLOWANCE / 1000} kB more than to its mode`, () => {
      const saves =
        game === 'finger-wag'
          ? inGauntlet({ ...run, inputs: '' })
          : inJourney({ ...run, inputs: '' });
      bytesOfWholeVisit(`/${game}`, playable, saves).then((alone) => {
        entryOf(game, run)
          .then(({ id }) => bytesOfWholeVisit(`/race/${id}`, playable))
          .should('be.at.most', alone + RACE_ALLOWANCE);
      });
    });
  }
});
