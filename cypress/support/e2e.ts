import '@testing-library/cypress/add-commands';
import { devtools, emulate } from './devtools';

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
