import { configure } from '@testing-library/cypress';
import '@testing-library/cypress/add-commands';
import { devtools, emulate } from './devtools';

// Each try of a query that finds nothing yet would describe the whole page, and hold the page up.
configure({
  _disableExpensiveErrorDiagnostics: true,
  getElementError: (message) => new Error(message ?? ''),
} as Parameters<typeof configure>[0]);

beforeEach(() => {
  cy.task('resetServer');
  cy.then(() => devtools('Network.clearBrowserCache'));
  emulate({});
  cy.then(() => devtools('Emulation.setTouchEmulationEnabled', { enabled: false }));
});

// A worker would outlive its test, and answer in the server's place. The tests in apps/portal have one.
Cypress.on('window:before:load', ({ Navigator }) =>
  Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'),
);
