import { devtools, emulate } from './devtools';

beforeEach(() => {
  cy.task('resetServer');
  cy.then(() => devtools('Network.clearBrowserCache'));
  emulate({});
  cy.then(() => devtools('Emulation.setTouchEmulationEnabled', { enabled: false }));
});
