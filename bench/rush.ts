import { PERK_IDS, type PerkId, type RushState } from '@breakroom/brick-breaker/rules';
import { SKILLS, playRush, type Skill } from '@breakroom/testing';
import { figure, median, percentile, report } from './measure';

const SEEDS = Array.from({ length: 1000 }, (_, seed) => seed);
const LEVELS = Object.entries(SKILLS);

/** A game with perks picked at random, and each of its waves' longest wait for a hit. */
function watchGame(seed: number, skill: Skill) {
  const longestWaits: number[] = [];
  let waited = 0;
  const { state } = playRush(seed, {
    skill,
    onEvent({ type }) {
      if (type === 'brick') waited = 0;
    },
    afterTick({ phase, isCleared, wave, balls }) {
      if (phase !== 'flight' || isCleared) waited = 0;
      else if (!balls[0]!.heldTicks) waited++;
      longestWaits[wave - 1] = Math.max(longestWaits[wave - 1] ?? 0, waited / 60);
    },
  });
  return { score: state.score, minutes: state.ticks / 3600, longestWaits };
}

/** The mean score with one perk from the second wave on and no other, or with none at all. */
function meanScoreWith(skill: Skill, perk?: PerkId) {
  // A pick cannot be declined, so the other offers are a life, which is then taken back.
  function offerOnlyThatPerk(state: RushState) {
    const isItsTurn = (wave: number) => !!perk && wave === 1;
    if (state.phase === 'clear') {
      const offer = Array(3).fill(isItsTurn(state.wave) ? perk : 'heart');
      Object.assign(state, { offers: Array(4).fill(offer) });
    } else if (state.perks.length > (perk ? 1 : 0)) {
      state.perks = state.perks.slice(0, -1);
      state.lives--;
    }
  }
  const scores = SEEDS.map((seed) => playRush(seed, { skill, afterTick: offerOnlyThatPerk }));
  return scores.reduce((sum, { state }) => sum + state.score, 0) / SEEDS.length;
}

export function benchRush() {
  const levels = LEVELS.map(([, skill]) => SEEDS.map((seed) => watchGame(seed, skill)));
  const minutes = levels.at(-1)!.map((game) => game.minutes);
  report(
    'A game of Rush, for the expert',
    `${figure(median(minutes))} minutes (${figure(percentile(minutes, 0.05))} to ${figure(percentile(minutes, 0.95))})`,
    '3 to 5',
    median(minutes) >= 3 && median(minutes) <= 5,
  );
  const waits = levels.map((games) =>
    percentile(
      games.flatMap((game) => game.longestWaits),
      0.95,
    ),
  );
  report(
    "A wave's longest wait for a hit, 95th percentile",
    `${waits.map(figure).join(', ')} s`,
    'Under 6 s',
    waits.every((wait) => wait < 6),
  );
  const scores = levels.map((games) => median(games.map(({ score }) => score)));
  const steps = scores.slice(1).map((score, level) => score / scores[level]!);
  report(
    'Median score at each level of skill',
    `${scores.map(figure).join(', ')}: ${steps.map((step) => `${step.toFixed(2)}×`).join(' and ')}`,
    '1.25×',
    steps.every((step) => step >= 1.25),
  );
}

export function benchPerks() {
  const plain = LEVELS.map(([, skill]) => meanScoreWith(skill));
  for (const perk of PERK_IDS) {
    const gains = LEVELS.map(
      ([, skill], level) => 100 * (meanScoreWith(skill, perk) / plain[level]! - 1),
    );
    report(
      `The perk \`${perk}\`, on the mean score`,
      gains.map((gain) => `${gain > 0 ? '+' : ''}${gain.toFixed(0)}%`).join(', '),
      'One above 0, all under 40%',
      gains.some((gain) => gain > 0) && gains.every((gain) => Math.abs(gain) < 40),
    );
  }
}
