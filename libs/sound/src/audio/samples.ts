import type { Cue, Sound, SoundKit } from '../kit';
import { synthesise, synthesiseLoop } from './synthesise';

const SEMITONES_IN_OCTAVE = 12;

/**
 * A kit's sounds as samples, so that a cue costs one buffer source and the music needs no timer.
 * They are rendered off the main thread, one after another, so that no frame waits for them.
 */
export class Samples {
  private readonly made = new Map<Sound, AudioBuffer[]>();
  private loop: Promise<AudioBuffer> | undefined;

  constructor(
    private readonly kit: SoundKit,
    private readonly rate: number,
  ) {}

  async makeAll(signal?: AbortSignal): Promise<void> {
    for (const sound of Object.values(this.kit.sounds)) {
      const steps: AudioBuffer[] = [];
      this.made.set(sound, steps);
      for (const semitones of sound.scale ?? [0]) {
        if (signal?.aborted) return;
        steps.push(await synthesise(sound, semitones, this.rate));
      }
    }
  }

  /** Undefined if it has not been made yet. */
  find({ sound: name, step = 0 }: Cue): { sound: Sound; buffer: AudioBuffer } | undefined {
    const sound = this.kit.sounds[name];
    const buffer = sound && this.made.get(sound)?.[stepWithin(sound.scale ?? [0], step)];
    return buffer && { sound, buffer };
  }

  /** Made only for someone who wants music, because it takes some megabytes. */
  music(): Promise<AudioBuffer> {
    return (this.loop ??= synthesiseLoop(this.kit.music, this.rate));
  }
}

function stepWithin(scale: readonly number[], step: number): number {
  if (step < scale.length) return step;
  const top = scale.at(-1) ?? 0;
  const highestOctave = scale.filter((semitones) => top - semitones < SEMITONES_IN_OCTAVE).length;
  return scale.length - highestOctave + ((step - scale.length) % highestOctave);
}
