import { Observable, fromEvent, merge } from 'rxjs';
import type { Cue, Sound, SoundKit } from '../kit';
import { CHIME } from './chime';
import { Mixer } from './mixer';
import { Samples } from './samples';
import { synthesise } from './synthesise';

/** After this long in silence the device is let go, so that it can sleep. */
const IDLE_MS = 20_000;
/** Time for what is sounding to fade. */
const FADE_MS = 60;
/** A sound that had to wait longer than this for the device no longer matches the picture. */
const STALE_MS = 250;

type Music = 'off' | 'waiting' | 'playing';

/** The audio device, for as long as it is subscribed to. It fails where there is no Web Audio. */
export function openOutput(): Observable<Output> {
  return new Observable((subscriber) => {
    const output = new Output(new AudioContext());
    // A browser lets audio start, or come back after a call, only while the player acts.
    const events = ['keydown', 'pointerup', 'visibilitychange'];
    const attention = merge(...events.map((type) => fromEvent(document, type, { capture: true })));
    subscriber.add(
      attention.subscribe(() => {
        output.followAttention();
      }),
    );
    subscriber.next(output);
    return () => {
      output.close();
    };
  });
}

export class Output {
  private readonly mixer: Mixer;
  private loadKit: (() => Promise<SoundKit>) | undefined;
  private loading: AbortController | undefined;
  private samples: Samples | undefined;
  private music: Music = 'off';
  private stopMusic: (() => void) | undefined;
  private musicOffset = 0;
  private isClosed = false;
  private sleepTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly context: AudioContext) {
    this.mixer = new Mixer(context);
    this.followAttention();
  }

  changeKit(loadKit: (() => Promise<SoundKit>) | undefined): void {
    this.silence();
    if (loadKit === this.loadKit) return;
    this.loadKit = loadKit;
    this.loading?.abort();
    this.samples = undefined;
    this.updateMusic();
    this.musicOffset = 0;

    const { signal } = (this.loading = new AbortController());
    loadKit?.()
      .then((kit) => {
        if (signal.aborted) return;
        this.samples = new Samples(kit, this.context.sampleRate);
        this.updateMusic();
        return this.samples.makeAll(signal);
      })
      .catch(() => undefined);
  }

  setVolume(volume: number): void {
    this.mixer.setVolume(volume);
  }

  setMusic(music: Music): void {
    this.music = music;
    this.updateMusic();
  }

  play(cue: Cue, { isHurried }: { isHurried: boolean }): (() => void) | undefined {
    const found = this.samples?.find(cue);
    if (!found || (isHurried && found.sound.group !== 'moment')) return undefined;
    return this.start(found.sound, found.buffer, cue.delay);
  }

  chime(): void {
    void synthesise(CHIME, 0, this.context.sampleRate).then((buffer) => this.start(CHIME, buffer));
  }

  silence(): void {
    this.mixer.stopVoices();
  }

  followAttention(): void {
    this.updateMusic();
    if (document.hidden) {
      this.silence();
      this.sleepAfter(FADE_MS);
    } else if (this.loadKit) this.wake();
    else this.sleepAfter(IDLE_MS);
  }

  close(): void {
    this.changeKit(undefined);
    clearTimeout(this.sleepTimer);
    setTimeout(() => void this.context.close(), FADE_MS);
    this.isClosed = true;
  }

  private start(sound: Sound, buffer: AudioBuffer, delay?: number): (() => void) | undefined {
    if (document.hidden || this.isClosed) return undefined;
    const askedAt = performance.now();
    this.wake(() => {
      if (performance.now() - askedAt < STALE_MS) this.mixer.play(sound, buffer, delay);
    });
    return this.context.state === 'running' ? this.mixer.play(sound, buffer, delay) : undefined;
  }

  /** The music goes on from where it stopped. */
  private updateMusic(): void {
    const { samples, context } = this;
    // Made ahead, on a title or pause screen, so that making it costs the game no frames.
    if (this.music !== 'off') void samples?.music();
    if (this.music !== 'playing' || !samples || document.hidden) {
      this.stopMusic?.();
      this.stopMusic = undefined;
    } else if (!this.stopMusic) {
      const cancel = (this.stopMusic = () => undefined);
      void samples.music().then((buffer) => {
        if (this.stopMusic !== cancel) return;
        this.wake();
        const began = context.currentTime - this.musicOffset;
        const stop = this.mixer.loop(buffer, this.musicOffset);
        this.stopMusic = () => {
          this.musicOffset = context.currentTime - began;
          stop();
          this.sleepAfter(IDLE_MS);
        };
      });
    }
  }

  /** `onResumed` is called if the device was asleep, once the browser lets it run. */
  private wake(onResumed?: () => void): void {
    this.sleepAfter(IDLE_MS);
    if (this.context.state !== 'running') this.context.resume().then(onResumed, () => undefined);
  }

  private sleepAfter(delay: number): void {
    clearTimeout(this.sleepTimer);
    this.sleepTimer = setTimeout(() => {
      if (!this.stopMusic) void this.context.suspend();
    }, delay);
  }
}
