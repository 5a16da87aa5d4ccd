import { savedRunText } from '@breakroom/testing';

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

export const savedProgress = () =>
  cy.window().then(({ localStorage }) => JSON.parse(localStorage.getItem(PROGRESS_KEY)!));

export const logText = () => cy.findByRole('log').find('p').invoke('text');

/** The game takes picks that come in a burst for a stutter, so leave a person's gap between them. */
export const likeAPerson = () => cy.wait(400, { log: false });
