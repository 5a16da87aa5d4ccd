export { GamePage } from './game-page';
