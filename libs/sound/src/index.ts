export { SoundControls } from './controls/sound-controls';
export type { Cue, SoundKit } from './kit';
export { Speaker, type Activity } from './speaker';
