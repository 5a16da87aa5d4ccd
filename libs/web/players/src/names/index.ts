export { Emblem } from './emblem';
export { PlayerName } from './player-name';
