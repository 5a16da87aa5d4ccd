export { TvPage } from './tv-page';
