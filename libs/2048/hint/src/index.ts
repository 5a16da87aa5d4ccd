export { suggestMove } from './search';
