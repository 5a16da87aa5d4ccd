export { Identity } from './identity';
