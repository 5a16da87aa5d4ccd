import type { RushEvent } from '@breakroom/brick-breaker/rules';
import type { Cue } from '@breakroom/sound';
import type { SoundName } from '../sound/kit';

export function cueOfRushEvent(event: RushEvent): Cue<SoundName> | undefined {
  switch (event.type) {
    case 'item':
      return { sound: event.item };
    case 'net':
      return { sound: 'net-bounce' };
    case 'blast':
    case 'spark':
    case 'gold':
    case 'combo-lost':
    case 'time-up':
      return { sound: event.type };
    case 'brick':
    case 'paddle':
    case 'life-lost':
    case 'clear':
    case 'perk':
    case 'time-bonus':
      // These sound as in every mode, or come with a hit or a clear, which is heard.
      return undefined;
  }
}
