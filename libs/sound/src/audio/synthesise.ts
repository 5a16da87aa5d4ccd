import type { Group, Loop, Sound, Tone } from '../kit';
import { giveWay, inSlices } from './slices';

/** The level of each group's loudest stretch, in dB below full scale, and its share of echo. */
const MIX: Readonly<Record<Group | 'music', { level: number; echo: number }>> = {
  tick: { level: -31, echo: 0 },
  action: { level: -22, echo: 0 },
  moment: { level: -19, echo: 0.25 },
  music: { level: -27, echo: 0.3 },
};
/** The ear adds up loudness over about this long. */
const LOUDNESS_SECONDS = 0.15;
const ECHO_SECONDS = 0.7;
/** Any quicker start or end is heard as a click. */
const EDGE_SECONDS = 0.004;
/** What every browser's audio context supports. */
const MAX_CHANNELS = 32;

/** Makes a sound's samples, off the main thread, `semitones` above its written pitch. */
export async function synthesise(
  sound: Sound,
  semitones: number,
  rate: number,
): Promise<AudioBuffer> {
  const { level, echo } = MIX[sound.group];
  const tones = sound.tones.map((tone) => ({ ...tone, pitch: tone.pitch + semitones }));
  const end = Math.max(...tones.map(({ at = 0, length }) => at + length));
  const buffer = await render(end, echo, rate, (context) =>
    tones.map((tone) => schedule(context, tone)),
  );
  return atLevel(level, buffer);
}

/**
 * Each different tone is rendered once and added wherever it is played, because one render of the
 * whole takes seconds and holds up a reload. What rings past the end wraps round, so there is no seam.
 */
export async function synthesiseLoop({ tones, seconds }: Loop, rate: number): Promise<AudioBuffer> {
  const loop = new AudioBuffer({ length: Math.round(seconds * rate), sampleRate: rate });
  const mixed = loop.getChannelData(0);
  const startsOfTone = new Map<string, number[]>();
  for (const { at = 0, ...tone } of tones) {
    const key = JSON.stringify(tone);
    startsOfTone.set(key, [...(startsOfTone.get(key) ?? []), Math.round(at * rate) % loop.length]);
  }
  const pending = [...startsOfTone];
  while (pending.length > 0) {
    const batch = pending.splice(0, MAX_CHANNELS);
    const different = batch.map(([key]) => JSON.parse(key) as Tone);
    const rendered = await renderApart(different, rate);
    for (const [channel, samples] of rendered.entries())
      for (const start of batch[channel]?.[1] ?? []) {
        addInto(mixed, start, samples);
        await giveWay(samples.length);
      }
  }
  // Setting up an echo holds the main thread, so the whole loop gets one, and not each tone.
  const echoing = await render(seconds, MIX.music.echo, rate, (context) => {
    const source = new AudioBufferSourceNode(context, { buffer: loop });
    source.start();
    return [source];
  });
  const whole = echoing.getChannelData(0);
  const wrapped = new AudioBuffer({ length: loop.length, sampleRate: rate });
  wrapped.copyToChannel(whole, 0);
  addInto(wrapped.getChannelData(0), 0, whole.subarray(loop.length));
  return atLevel(MIX.music.level, wrapped);
}

function addInto(loop: Float32Array, start: number, samples: Float32Array): void {
  const count = Math.min(samples.length, loop.length - start);
  for (let at = 0; at < count; at++)
    loop[start + at] = (loop[start + at] ?? 0) + (samples[at] ?? 0);
  if (count < samples.length) addInto(loop, 0, samples.subarray(count));
}

/** A channel for each tone, because every context builds its own wave tables on the main thread. */
async function renderApart(tones: readonly Tone[], rate: number): Promise<Float32Array[]> {
  const lengths = tones.map(({ length }) => Math.ceil((length + EDGE_SECONDS) * rate));
  const context = new OfflineAudioContext(tones.length, Math.max(...lengths), rate);
  const channels = new ChannelMergerNode(context, { numberOfInputs: tones.length });
  channels.connect(context.destination);
  for (const [channel, tone] of tones.entries()) {
    schedule(context, tone).connect(channels, 0, channel);
    await giveWay(lengths[channel] ?? 0);
  }
  const buffer = await context.startRendering();
  return lengths.map((length, channel) => buffer.getChannelData(channel).subarray(0, length));
}

function render(
  end: number,
  echo: number,
  rate: number,
  play: (context: BaseAudioContext) => AudioNode[],
): Promise<AudioBuffer> {
  const seconds = end + EDGE_SECONDS + (echo > 0 ? ECHO_SECONDS : 0);
  const context = new OfflineAudioContext(1, Math.ceil(seconds * rate), rate);
  const all = new GainNode(context);
  all.connect(context.destination);
  if (echo > 0) {
    const room = new ConvolverNode(context, { buffer: noise(ECHO_SECONDS, rate, 3) });
    all
      .connect(room)
      .connect(new GainNode(context, { gain: echo }))
      .connect(context.destination);
  }
  for (const voice of play(context)) voice.connect(all);
  return context.startRendering();
}

async function atLevel(level: number, buffer: AudioBuffer): Promise<AudioBuffer> {
  const samples = buffer.getChannelData(0);
  const span = Math.round(LOUDNESS_SECONDS * buffer.sampleRate);
  const factor = 10 ** (level / 20) / (await loudestLevel(samples, span));
  await inSlices(samples.length, (from, to) => {
    for (let at = from; at < to; at++) samples[at] = (samples[at] ?? 0) * factor;
  });
  return buffer;
}

function schedule(context: BaseAudioContext, tone: Tone): AudioNode {
  const { wave, length, at = 0, gain = 1, attack = EDGE_SECONDS, hold = 0 } = tone;
  const hertz = 440 * 2 ** ((tone.pitch - 69) / 12) * (tone.overtone ?? 1);
  const end = at + length;

  const voice =
    wave === 'noise'
      ? new BiquadFilterNode(context, { type: 'bandpass', frequency: hertz, Q: 1.2 })
      : new OscillatorNode(context, { type: wave, frequency: hertz });
  const sources: AudioScheduledSourceNode[] = [];
  if (voice instanceof OscillatorNode) sources.push(voice);
  else {
    const hiss = new AudioBufferSourceNode(context, { buffer: noise(length, context.sampleRate) });
    hiss.connect(voice);
    sources.push(hiss);
  }
  if (tone.slide)
    voice.frequency
      .setValueAtTime(hertz, at)
      .exponentialRampToValueAtTime(hertz * 2 ** (tone.slide / 12), end);
  if (tone.vibrato) {
    const wobble = new OscillatorNode(context, { frequency: tone.vibrato.hertz });
    wobble.connect(new GainNode(context, { gain: tone.vibrato.cents })).connect(voice.detune);
    sources.push(wobble);
  }
  for (const source of sources) {
    source.start(at);
    source.stop(end);
  }

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(gain, at + attack)
    .setValueAtTime(gain, at + attack + hold)
    .exponentialRampToValueAtTime(gain / 50, end - EDGE_SECONDS)
    .linearRampToValueAtTime(0, end);
  const muffled = tone.cutoff
    ? voice.connect(new BiquadFilterNode(context, { frequency: tone.cutoff }))
    : voice;
  return muffled.connect(envelope);
}

/** The same hiss every time, so that a sound is too. `decay` is how steeply it dies away. */
function noise(seconds: number, rate: number, decay = 0): AudioBuffer {
  const buffer = new AudioBuffer({ length: Math.ceil(seconds * rate), sampleRate: rate });
  const samples = buffer.getChannelData(0);
  let state = 1;
  for (let at = 0; at < samples.length; at++) {
    state = (state * 48271) % 0x7fffffff;
    samples[at] = (state / 0x40000000 - 1) * (1 - at / samples.length) ** decay;
  }
  return buffer;
}

/** The highest root mean square of any `span` samples in a row. */
async function loudestLevel(samples: Float32Array, span: number): Promise<number> {
  let [energy, most] = [0, 0];
  await inSlices(samples.length, (from, to) => {
    for (let at = from; at < to; at++) {
      energy += (samples[at] ?? 0) ** 2 - (at < span ? 0 : (samples[at - span] ?? 0) ** 2);
      most = Math.max(most, energy);
    }
  });
  return Math.sqrt(most / span);
}
