import {
  DestroyRef,
  Injectable,
  computed,
  effect,
  inject,
  signal,
  untracked,
  type Signal,
} from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { EMPTY, catchError, from, of, switchMap, timer, type ObservableInput } from 'rxjs';
import type { Cue, SoundKit } from './kit';
import { SoundSettings } from './sound-settings';

/**
 * What the game on the page is doing. Only `playing` has music. While `hurrying`, as a fast replay
 * does, only the turning points are heard, and while `paused`, nothing.
 */
export type Activity = 'playing' | 'resting' | 'hurrying' | 'paused';

/** What games call to be heard. Until sound is on, it loads nothing and does nothing. */
@Injectable({ providedIn: 'root' })
export class Speaker {
  private readonly choices = inject(SoundSettings).choices;
  private readonly page = signal<{ loadKit?: () => Promise<SoundKit> } | undefined>(undefined);
  private readonly source = signal<(() => Activity) | undefined>(undefined);
  private readonly activity = computed(() => this.source()?.() ?? 'playing');
  private isChimeDue = false;

  private readonly output = this.whileOn(() =>
    from(import('./audio/output')).pipe(switchMap(({ openOutput }) => openOutput())),
  );

  constructor() {
    effect(() => {
      this.output()?.changeKit(this.page()?.loadKit);
    });
    effect(() => {
      const { volume, hasMusic } = this.choices();
      const output = this.output();
      output?.setVolume(volume);
      output?.setMusic(!hasMusic ? 'off' : this.activity() === 'playing' ? 'playing' : 'waiting');
      if (this.isChimeDue) this.chime();
    });
    effect(() => {
      if (this.activity() === 'paused') this.output()?.silence();
    });
  }

  /**
   * What `load` gives, for as long as sound is on. It waits until the page is drawn, so that sound
   * never delays a game. If it fails, as with no Web Audio or no network, play goes on in silence.
   */
  whileOn<Value>(load: () => ObservableInput<Value>): Signal<Value | undefined> {
    const loaded$ = timer(0).pipe(
      switchMap(load),
      catchError(() => EMPTY),
    );
    const isOn$ = toObservable(computed(() => this.choices().isOn && this.page() !== undefined));
    return toSignal(isOn$.pipe(switchMap((isOn) => (isOn ? loaded$ : of(undefined)))));
  }

  /** Ends what the last page was playing. A page with no game has no kit. */
  useKit(loadKit?: () => Promise<SoundKit>): void {
    this.page.set({ loadKit });
  }

  /** Goes by this game's activity, for as long as the calling injection context lives. */
  follow(activity: () => Activity): void {
    // A game may be made while a template is being checked, when signals cannot be written.
    effect(() => {
      this.source.set(activity);
    });
    inject(DestroyRef).onDestroy(() => {
      this.source.update((source) => (source === activity ? undefined : source));
    });
  }

  /** Gives a function that cuts the sound short. */
  play(cue: Cue | undefined): () => void {
    // Untracked, so that an effect which draws a game does not start again when a setting changes.
    const stop = cue && untracked(() => this.start(cue));
    return () => stop?.();
  }

  /** Lets the player hear that sound is on, and how loud, as soon as it can be heard. */
  chime(): void {
    const output = this.output();
    this.isChimeDue = !output;
    output?.chime();
  }

  private start(cue: Cue): (() => void) | undefined {
    const { isOn, hasVibration } = this.choices();
    const activity = this.activity();
    if (!isOn || activity === 'paused') return undefined;
    const isHurried = activity === 'hurrying';
    if (cue.vibration && hasVibration && !isHurried && 'vibrate' in navigator)
      navigator.vibrate([...cue.vibration]);
    return this.output()?.play(cue, { isHurried });
  }
}
