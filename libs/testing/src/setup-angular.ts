import { setupZonelessTestEnv } from 'jest-preset-angular/setup-env/zoneless';

setupZonelessTestEnv({ errorOnUnknownElements: true, errorOnUnknownProperties: true });

// jsdom has no media queries or animations. Cypress covers what depends on them.
window.matchMedia = (media) =>
  Object.assign(new EventTarget(), { media, matches: false }) as MediaQueryList;
Element.prototype.getAnimations = () => [];
Element.prototype.animate = () => new EventTarget() as Animation;

beforeEach(() => {
  localStorage.clear();
});

afterEach(() => {
  jest.useRealTimers();
});

// jsdom has none. What the rules clone is plain data.
globalThis.structuredClone = (value) => JSON.parse(JSON.stringify(value));
