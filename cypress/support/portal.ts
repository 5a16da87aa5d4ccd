interface Visit {
  saves?: Record<string, string>;
  prepare?: (window: Cypress.AUTWindow) => void;
  languages?: string[];
}

export function visit(path: string, { saves = {}, prepare, languages = ['en-US'] }: Visit = {}) {
  cy.visit(path, {
    onBeforeLoad(window) {
      Object.defineProperty(window.navigator, 'languages', { value: languages });
      for (const [key, text] of Object.entries(saves)) window.localStorage.setItem(key, text);
      prepare?.(window);
    },
  });
}

// Retrying `findByRole` would take the frames that a dialog's animations need.
export const dialog = () => cy.get('[role=dialog]');
/** A name matches from its start, since a button may go on to say what it costs or holds. */
export const button = (name: string | RegExp) =>
  cy.findAllByRole('button', startingWith(name)).first();
export const link = (name: string) => cy.findAllByRole('link', startingWith(name)).first();
const startingWith = (start: string | RegExp) => ({
  name: typeof start === 'string' ? new RegExp(`^${Cypress._.escapeRegExp(start)}`) : start,
});
/** The figure that stands under a label, such as Score or Lives. */
export const figure = (label: string) =>
  cy.findAllByRole('term').filter(`:contains("${label}")`).first().next();
export const notices = () => cy.get('br-notice-list');
export const savedScores = () =>
  cy.task<{ id: string; name: string; score: number }[]>('savedScores');

export function submitRun(run: object, name: string, game = '2048') {
  cy.request('POST', `/api/v1/games/${game}/scores`, { rules: 1, ...run, name });
}

/** Fills in the dialog that "Post my score" has opened. */
export function postAs(name: string) {
  dialog().findByRole('textbox').clear().type(`${name}{enter}`);
}

/** The next visit is someone else's. The open page is left first, because it goes on saving. */
export function becomeStranger() {
  cy.visit('/api/docs');
  cy.clearAllLocalStorage();
  cy.clearAllCookies();
}

/** Goes past the word before a daily try, with a name if one is asked for. */
export function startTry(name = 'Ada') {
  cy.get('br-try-intro .primary').then(([main]) => {
    if (main!.closest('form')) cy.get('br-try-intro input').type(name);
    cy.get('br-try-intro .primary').click();
  });
  cy.get('.banner');
}

/** The try that the server has of this browser's player. */
export const expectTry = (game: string, fields: object, base = '/') =>
  cy.window().then({ timeout: 20_000 }, async (window) => {
    const read = async () =>
      (await (await window.fetch(`${base}api/v1/games/${game}/daily`)).json()).try;
    while (!Cypress._.isMatch(await read(), fields))
      await new Promise((resolve) => setTimeout(resolve, 100));
  });
