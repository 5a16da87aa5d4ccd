/** Real input through the DevTools protocol. Synthetic events would skip the browser's defaults. */
export const devtools = (command: string, params: object = {}) =>
  Cypress.automation('remote:debugger:protocol', { command, params });

const KEY_CODES: Record<string, number> = {
  Enter: 13,
  Escape: 27,
  End: 35,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
};

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Takes a named key such as `Enter`, or one character. */
export async function sendKey(key: string, holdMs = 0) {
  const code =
    key === ' '
      ? 'Space'
      : key.replace(/^\d$/, 'Digit$&').replace(/^[a-z]$/i, `Key${key.toUpperCase()}`);
  const text = key === 'Enter' ? '\r' : key.length === 1 ? key : undefined;
  const event = {
    key,
    code,
    windowsVirtualKeyCode: KEY_CODES[key] ?? key.toUpperCase().charCodeAt(0),
  };
  await devtools('Input.dispatchKeyEvent', { type: 'keyDown', text, ...event });
  if (holdMs > 0) await pause(holdMs);
  await devtools('Input.dispatchKeyEvent', { type: 'keyUp', ...event });
}

export function press(keys: string[], gapMs = 0) {
  cy.window({ log: false }).then({ timeout: 120_000 }, async (window) => {
    window.focus();
    for (const key of keys) {
      await sendKey(key);
      if (gapMs > 0) await pause(gapMs);
    }
  });
}

export function emulate({ theme = 'light', motion = 'no-preference' }) {
  const features = [
    { name: 'prefers-color-scheme', value: theme },
    { name: 'prefers-reduced-motion', value: motion },
  ];
  cy.then(() => devtools('Emulation.setEmulatedMedia', { features }));
}

export function usePhone(width = 390, height = 844) {
  cy.viewport(width, height);
  cy.then(() =>
    devtools('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 2 }),
  );
}

export type Point = [x: number, y: number];

/** Cypress shows the page in a frame, which it may scale down. */
function onScreen(window: Window, [x, y]: Point) {
  const frame = window.parent.document.querySelector('iframe.aut-iframe')!.getBoundingClientRect();
  const scale = frame.width / window.innerWidth;
  return { x: frame.left + scale * x, y: frame.top + scale * y };
}

export function mouse(action: 'move' | 'click', point: Point) {
  cy.window({ log: false }).then(async (window) => {
    const place = onScreen(window, point);
    await devtools('Input.dispatchMouseEvent', { type: 'mouseMoved', ...place });
    for (const type of action === 'click' ? ['mousePressed', 'mouseReleased'] : []) {
      await devtools('Input.dispatchMouseEvent', { type, button: 'left', clickCount: 1, ...place });
    }
  });
}

/** Moves each finger in a straight line between two points of the page. */
export function touch(
  fingers: [from: Point, to: Point][],
  ending: 'touchEnd' | 'touchCancel' = 'touchEnd',
) {
  cy.window({ log: false }).then(async (window) => {
    const pointsAt = (progress: number) =>
      fingers.map(([[x0, y0], [x1, y1]], id) => ({
        id,
        ...onScreen(window, [x0 + (x1 - x0) * progress, y0 + (y1 - y0) * progress]),
      }));

    await devtools('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: pointsAt(0) });
    for (const progress of [0.3, 0.6, 1]) {
      await devtools('Input.dispatchTouchEvent', {
        type: 'touchMove',
        touchPoints: pointsAt(progress),
      });
    }
    await devtools('Input.dispatchTouchEvent', { type: ending, touchPoints: [] });
  });
}

export function tap(element: Cypress.Chainable<JQuery<Element>>) {
  element.then(([found]) => {
    const { x, y, width, height } = found!.getBoundingClientRect();
    const centre: Point = [x + width / 2, y + height / 2];
    touch([[centre, centre]]);
  });
}

/** Goes round the keys until something is on the page. */
export function pressUntil(shown: string, keys: string[], gapMs: number) {
  cy.window().then({ timeout: 240_000 }, async (window) => {
    window.focus();
    for (let count = 0; !window.document.querySelector(shown); count++) {
      await sendKey(keys[count % keys.length]!);
      await pause(gapMs);
    }
  });
}
