export { DialogFrame } from './dialog-frame';
export { openDialog } from './open-dialog';
