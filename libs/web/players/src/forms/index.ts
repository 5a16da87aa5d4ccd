export { Joining } from './joining';
export { KeyForm } from './key-form';
export { NameForm } from './name-form';
export { NameQuestion } from './name-question';
export { PlayerSwitch } from './player-switch';
export { promptPlayer } from './prompts';
