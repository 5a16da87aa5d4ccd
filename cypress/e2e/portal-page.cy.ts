import { play2048, rules3x3, savedRunText } from '@breakroom/testing';
import { devtools, mouse, pause, sendKey } from '../support/devtools';

const HOST_PAGE: string = Cypress.env('hostPage');
const RUN = play2048(1, Infinity, rules3x3);
const KEYS: Record<string, string> = {
  L: 'ArrowLeft',
  R: 'ArrowRight',
  U: 'ArrowUp',
  D: 'ArrowDown',
};
const SAVES = {
  'breakroom:run:2048-3x3': savedRunText({ seed: RUN.seed, inputs: RUN.inputs.slice(0, -1) }),
};

/** Opens the shipped example, with a game that is one move from its end. */
function openExample(ancestors: string) {
  const flags = ['--frame-ancestors', ancestors];
  cy.task<string>('startOffice', { time: '2030-03-05T12:00+09:00', flags }).then((office) => {
    for (let count = 1; count <= 6; count++)
      cy.request('POST', `${office}api/v1/games/2048-3x3/scores`, {
        name: `P${count}`,
        ...play2048(count + 1, 9, rules3x3),
      });
    const source = `if (location.pathname === '/2048-3x3') Object.assign(localStorage, ${JSON.stringify(SAVES)});`;
    cy.visit(`${HOST_PAGE}?frame=about:blank`);
    cy.then(() => devtools('Page.addScriptToEvaluateOnNewDocument', { source }));
    cy.visit(`${HOST_PAGE}?arcade=${office.slice(0, -1)}`, {
      onBeforeLoad: (window) => window.addEventListener('message', cy.spy().as('heard')),
    });
  });
}

/** Cypress cannot see into the frame, so it repeats a step until the host page has heard of it. */
function repeatUntil(text: string, step: () => Promise<unknown>) {
  cy.get('#last-score').then({ timeout: 20_000 }, async ([line]) => {
    while (line!.textContent !== text) await step().then(() => pause(400));
  });
}

describe("The docs' example of a portal's page", () => {
  it('sizes its frames, and shows the last score', () => {
    openExample(new URL(HOST_PAGE).origin);
    // Five rows fit, and the cup has none yet.
    cy.get('[title="Top 5"]').should(([frame]) =>
      expect(frame!.clientHeight).to.be.within(200, 219),
    );
    cy.get('[title="Weekly cup"]').should(([frame]) =>
      expect(frame!.clientHeight).to.be.below(200),
    );

    mouse('click', [180, 300]);
    repeatUntil(`Last score: ${RUN.score}`, () => sendKey(KEYS[RUN.inputs.at(-1)!]!));
    cy.get('@heard').should('be.calledWithMatch', {
      data: { source: 'breakroom', type: 'gameover', game: '2048-3x3', score: RUN.score },
    });
  });

  it('hears nothing from a site that does not name it', () => {
    openExample('https://portal.example');
    cy.then({ timeout: 10_000 }, () => pause(4000));
    cy.get('[title="Top 5"]').should('have.attr', 'height', '220');
    cy.get('@heard').should('not.be.called');
  });
});
