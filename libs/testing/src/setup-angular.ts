import { setupZonelessTestEnv } from 'jest-preset-angular/setup-env/zoneless';

setupZonelessTestEnv({ errorOnUnknownElements: true, errorOnUnknownProperties: true });

// jsdom has no layout, media queries or animations. Cypress covers what depends on them.
window.matchMedia = (media) =>
  Object.assign(new EventTarget(), { media, matches: false }) as MediaQueryList;
window.ResizeObserver = class {
  observe = jest.fn();
  unobserve = jest.fn();
  disconnect = jest.fn();
};
Element.prototype.getAnimations = () => [];
Element.prototype.animate = () => new EventTarget() as Animation;

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
});

afterEach(() => {
  jest.useRealTimers();
});

// jsdom has none. What the rules clone is plain data.
globalThis.structuredClone = (value) => JSON.parse(JSON.stringify(value));
