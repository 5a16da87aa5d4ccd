export { DialogFrame } from './dialog-frame';
export { openDialog } from './open-dialog';
export { injectAsk } from './question-dialog';
