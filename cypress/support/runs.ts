import { GAUNTLET_RUNS, play2048, playBricks, playRush, savedRunText } from '@breakroom/testing';
import { inGauntlet } from './finger-wag';
import { button, visit } from './portal';

/** A run of each game with a score to post, and where its page shows a score. */
export const GAMES = [
  { game: '2048', run: play2048(7, 80), score: 'br-score-board .score dd' },
  {
    game: 'brick-breaker',
    run: playBricks(1, { until: ({ phase }) => phase === 'clear' }).run,
    score: 'br-hud .score dd',
  },
  { game: 'finger-wag', run: { rules: 1, ...GAUNTLET_RUNS[2]! }, score: 'br-stage .caption' },
  {
    game: 'brick-rush',
    run: playRush(1, { until: ({ phase }) => phase === 'clear' }).run,
    score: 'br-rush-hud .score dd',
  },
];

export function resumeGame(
  game: string,
  run: { seed: string; inputs: string },
  base = '/',
  query = '',
) {
  const saves =
    game === 'finger-wag' ? inGauntlet(run) : { [`breakroom:run:${game}`]: savedRunText(run) };
  visit(base + game + query, { saves });
}

export const postButton = () =>
  button(/^(Post my score|점수 등록)$/).should('have.attr', 'aria-disabled', 'false');

export const entryOf = (game: string, fields: object) =>
  cy
    .request('POST', `/api/v1/games/${game}/scores`, { rules: 1, name: 'Ada', ...fields })
    .its('body');

export const challengeOf = (game: string) => cy.request(`/api/v1/games/${game}/daily`).its('body');

/** Brick Breaker on its title, paused, at a stage clear and over. */
export const BRICK_RUNS = [
  playBricks(1, { until: () => true }),
  playBricks(1, { until: ({ score }) => score > 0 }),
  playBricks(1, { until: ({ phase }) => phase === 'clear' }),
  playBricks(1, { until: () => false, givesUp: ({ score }) => score > 0 }),
].map(({ run }) => run);

/** Rush on its title, paused, at an offer of perks and over, each with what is then on screen. */
export const RUSH_STATES = [
  { shown: '.elsewhere', ...playRush(1, { until: () => true }) },
  { shown: '.paused br-action-bar', ...playRush(1, { until: ({ wave }) => wave === 5 }) },
  {
    shown: '.cards [aria-disabled=false]',
    ...playRush(1, { until: ({ phase }) => phase === 'clear' }),
  },
  { shown: 'br-score-sources', ...playRush(1) },
];
