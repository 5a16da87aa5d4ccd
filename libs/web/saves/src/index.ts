export { SaveSync } from './save-sync';
