import { devtools, mouse, pause, sendKey } from '../support/devtools';

const GAME_URL = `${Cypress.config('baseUrl')}/2048?embed&lang=en`;

interface FrameTree {
  frame: { id: string; url: string };
  childFrames?: FrameTree[];
}

const framesIn = ({ frame, childFrames = [] }: FrameTree): FrameTree['frame'][] => [
  frame,
  ...childFrames.flatMap(framesIn),
];

/** Cypress's own commands cannot see into another origin. */
async function frameText() {
  const { frameTree } = await devtools('Page.getFrameTree');
  const frameId = framesIn(frameTree).find(({ url }) =>
    url.startsWith(`${Cypress.config('baseUrl')}/2048`),
  )?.id;
  if (!frameId) return '';
  const { executionContextId } = await devtools('Page.createIsolatedWorld', { frameId });
  const expression = 'document.body?.innerText ?? ""';
  return (await devtools('Runtime.evaluate', { contextId: executionContextId, expression })).result
    .value;
}

function expectFrameToSay(pattern: RegExp) {
  cy.then({ timeout: 12_000 }, async () => {
    for (let tries = 0; tries < 80 && !pattern.test(await frameText()); tries++) await pause(100);
    expect(await frameText()).to.match(pattern);
  });
}

describe('Inside a page of another origin, with storage blocked', () => {
  it('2048 is played, and the arrow keys leave the host page where it is', () => {
    // What a browser does to a third-party frame when its cookies are blocked.
    const source = `if (location.pathname === '/2048') Object.defineProperty(window, 'localStorage', {
      get() { throw new DOMException('Access is denied', 'SecurityError'); } });`;
    cy.visit(`${Cypress.env('hostPage')}?frame=about:blank`);
    cy.then(() => devtools('Page.addScriptToEvaluateOnNewDocument', { source }));
    cy.get('iframe').invoke('attr', 'src', GAME_URL);
    expectFrameToSay(/^Not saved[^]*Slide the tiles/);

    mouse('click', [400, 300]);
    cy.then(async () => {
      for (const key of Array(4)
        .fill(['ArrowDown', 'ArrowLeft', 'ArrowDown', 'ArrowRight', ' '])
        .flat())
        await sendKey(key);
    });
    expectFrameToSay(/\d+ moves/);
    cy.window().its('scrollY').should('equal', 0);
  });
});
