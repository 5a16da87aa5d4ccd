import { devtools, emulate } from './devtools';

beforeEach(() => {
  cy.task('resetServer');
  emulate({});
  cy.then(() => devtools('Emulation.setTouchEmulationEnabled', { enabled: false }));
});
