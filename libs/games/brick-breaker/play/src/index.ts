export { GamePage } from './classic/game-page';
