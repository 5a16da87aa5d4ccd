import { playJourney, savedRunText } from '@breakroom/testing';

export const PROGRESS_KEY = 'breakroom:finger-wag:progress';

export const settings = (fields: object) => ({
  'breakroom:finger-wag:settings': JSON.stringify({
    version: 1,
    speed: 'instant',
    isInGauntlet: false,
    ...fields,
  }),
});

export const inGauntlet = (run: { seed: string; inputs: string }, speed = 'instant') => ({
  'breakroom:run:finger-wag': savedRunText(run),
  ...settings({ speed, isInGauntlet: true }),
});

export const inJourney = (run: { seed: string; inputs: string }) => ({
  'breakroom:run:finger-wag-journey': savedRunText(run),
  ...settings({}),
});

/** A journey at its start, and then with charms: at a rival, in a battle, at a reward and over. */
export const JOURNEY_STATES = [
  { shown: 'br-rival-choice', ...playJourney(3, { until: () => true }) },
  ...Object.entries({
    rival: 'br-rival-choice',
    battle: 'br-hand',
    reward: 'br-reward-choice',
  }).map(([kind, shown]) => ({
    shown,
    ...playJourney(3, {
      until: ({ phase, results }) => results.length === 4 && phase.kind === kind,
    }),
  })),
  { shown: 'br-finale', ...playJourney(3) },
];

export const savedProgress = () =>
  cy.window().then(({ localStorage }) => JSON.parse(localStorage.getItem(PROGRESS_KEY)!));

export const logText = () => cy.findByRole('log').find('p').invoke('text');

/** The game takes picks that come in a burst for a stutter, so leave a person's gap between them. */
export const likeAPerson = () => cy.wait(400, { log: false });
