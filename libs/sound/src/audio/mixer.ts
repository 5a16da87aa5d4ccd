import type { Group, Sound } from '../kit';

/** How many of a group may sound at once. One more ends the oldest. */
const VOICES: Readonly<Record<Group, number>> = { tick: 2, action: 4, moment: 2 };
/** A sound that is asked for again within this long is heard once. */
const REST_SECONDS = 0.06;
const FADE_SECONDS = 0.03;
const MUSIC_FADE_IN_SECONDS = 0.4;

interface Voice {
  readonly sound: Sound;
  readonly startsAt: number;
  readonly endsAt: number;
  readonly stop: () => void;
}

/** Keeps the voices few, and sends them and the music through one limiter and one volume. */
export class Mixer {
  private readonly limiter: DynamicsCompressorNode;
  private readonly volume: GainNode;
  private voices: Voice[] = [];

  constructor(private readonly context: BaseAudioContext) {
    this.limiter = new DynamicsCompressorNode(context, {
      threshold: -9,
      knee: 0,
      ratio: 20,
      attack: 0.001,
      release: 0.12,
    });
    this.volume = new GainNode(context);
    this.limiter.connect(this.volume).connect(context.destination);
  }

  /** From 0 to 100. It is squared, because the ear hears ratios. */
  setVolume(volume: number): void {
    this.volume.gain.setTargetAtTime((volume / 100) ** 2, this.context.currentTime, 0.01);
  }

  /** Gives a function that cuts the sound short. */
  play(sound: Sound, buffer: AudioBuffer, delay = 0): () => void {
    const now = this.context.currentTime;
    const startsAt = now + delay;
    this.voices = this.voices.filter(({ endsAt }) => endsAt > now);
    const peers = this.voices.filter((voice) => voice.sound.group === sound.group);
    const isRepeat = (voice: Voice): boolean =>
      voice.sound === sound && Math.abs(startsAt - voice.startsAt) < REST_SECONDS;
    if (peers.some(isRepeat)) return () => undefined;

    const [oldest] = peers;
    if (oldest && peers.length >= VOICES[sound.group]) {
      // In a flurry the first few are heard out, or every one would be cut to a stutter.
      if (now - oldest.startsAt < REST_SECONDS) return () => undefined;
      oldest.stop();
    }
    const { source, fadeOut } = this.connect(buffer);
    source.start(startsAt);
    const voice: Voice = {
      sound,
      startsAt,
      endsAt: startsAt + Math.max(buffer.duration, REST_SECONDS),
      stop: () => {
        this.voices = this.voices.filter((other) => other !== voice);
        fadeOut();
      },
    };
    this.voices.push(voice);
    return voice.stop;
  }

  /** Starts `offset` seconds in, and gives a function that ends it. */
  loop(buffer: AudioBuffer, offset: number): () => void {
    const now = this.context.currentTime;
    const { source, fader, fadeOut } = this.connect(buffer);
    source.loop = true;
    source.start(now, offset % buffer.duration);
    fader.gain.value = 0;
    fader.gain.setTargetAtTime(1, now, MUSIC_FADE_IN_SECONDS / 3);
    return fadeOut;
  }

  stopVoices(): void {
    for (const { stop } of this.voices) stop();
  }

  private connect(buffer: AudioBuffer): {
    source: AudioBufferSourceNode;
    fader: GainNode;
    fadeOut: () => void;
  } {
    const source = new AudioBufferSourceNode(this.context, { buffer });
    const fader = new GainNode(this.context);
    source.connect(fader).connect(this.limiter);
    source.onended = () => {
      fader.disconnect();
    };
    const fadeOut = (): void => {
      const now = this.context.currentTime;
      fader.gain.setTargetAtTime(0, now, FADE_SECONDS / 6);
      source.stop(now + FADE_SECONDS);
    };
    return { source, fader, fadeOut };
  }
}
