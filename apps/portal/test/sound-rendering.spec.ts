import { launchLeanChromium } from '@breakroom/testing/browsers';
import { build } from 'esbuild';
import { mkdirSync, writeFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';

const RATE = 48_000;
/** Set it to a folder to get every sound as raw 32-bit floats, to listen to or to look at. */
const KEEP_IN = process.env['KEEP_SOUNDS_IN'];

// The product's own synthesiser and mixer, at full volume, into a buffer in place of a speaker.
const STUDIO = `
  import { KIT as tiles } from '@breakroom/2048/sound';
  import { KIT as bricks } from '@breakroom/brick-breaker/sound';
  import { KIT as wag } from '@breakroom/finger-wag/sound';
  import { Mixer } from './libs/sound/src/audio/mixer';
  import { Samples } from './libs/sound/src/audio/samples';

  const kits = { '2048': tiles, 'brick-breaker': bricks, 'finger-wag': wag };
  const made = {};
  // The limiter starts fully closed, and takes a moment to open.
  const LEAD_IN = 0.3;

  async function record(family, seconds, perform) {
    if (!made[family]) await (made[family] = new Samples(kits[family], ${RATE})).makeAll();
    const context = new OfflineAudioContext(1, Math.ceil((LEAD_IN + seconds) * ${RATE}), ${RATE});
    const at = (time, act) => context.suspend(LEAD_IN + time).then(act).then(() => context.resume());
    perform(new Mixer(context), made[family], at);
    const samples = (await context.startRendering()).getChannelData(0);
    return new Uint8Array(samples.buffer).toBase64();
  }

  const cuesOf = (family) => Object.entries(kits[family].sounds).flatMap(
    ([sound, { group, scale = [0] }]) => scale.map((_, step) => ({ sound, step, group })));
  const play = (mixer, samples, cue) => mixer.play(samples.find(cue).sound, samples.find(cue).buffer);

  window.studio = {
    cuesOf,
    sound: (family, cue) => record(family, 3.5, (mixer, samples, at) =>
      at(0, () => play(mixer, samples, cue))),
    loopSeconds: (family) => kits[family].music.seconds,
    music: (family) => record(family, kits[family].music.seconds + 3, (mixer, samples, at) =>
      at(0, async () => mixer.loop(await samples.music(), 0))),
    cutShort: (family, cue) => record(family, 0.6, (mixer, samples, at) => {
      at(0, () => play(mixer, samples, cue));
      at(0.2, () => mixer.stopVoices());
    }),
    flood: (family) => record(family, 3, (mixer, samples, at) => {
      const cues = cuesOf(family);
      for (let frame = 0; frame < 180; frame++)
        at(frame / 60, async () => {
          if (frame === 0) mixer.loop(await samples.music(), 0);
          for (let hit = 0; hit < 12; hit++) play(mixer, samples, cues[(frame * 12 + hit * 7) % cues.length]);
        });
    }),
  };`;

let browser: Browser;
let page: Page;

beforeAll(async () => {
  const { outputFiles } = await build({
    stdin: { contents: STUDIO, resolveDir: process.cwd() },
    tsconfig: 'tsconfig.base.json',
    bundle: true,
    write: false,
  });
  browser = await launchLeanChromium();
  page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0]!.text });
});
afterAll(() => browser.close());

const ask = <Answer>(name: string, ...args: unknown[]) =>
  page.evaluate<Answer>(`studio.${name}(...${JSON.stringify(args)})`);

async function record(label: string, name: string, ...args: unknown[]) {
  const bytes = Buffer.from(await ask<string>(name, ...args), 'base64');
  if (KEEP_IN) {
    mkdirSync(KEEP_IN, { recursive: true });
    writeFileSync(`${KEEP_IN}/${label}.f32`, bytes);
  }
  return new Float32Array(new Uint8Array(bytes).buffer);
}

const decibels = (level: number) => 20 * Math.log10(level);
const peakOf = (samples: Float32Array) =>
  samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const changesIn = (samples: Float32Array) =>
  samples.subarray(1).map((sample, at) => sample - samples[at]!);

/** The loudest fifth of a second, without the bass that a laptop or a phone cannot play. */
function loudnessOf(samples: Float32Array) {
  const [span, keep] = [RATE / 5, 1 - (2 * Math.PI * 200) / RATE];
  let passed = 0;
  const energies = changesIn(samples).map((change) => (passed = keep * (passed + change)) ** 2);
  let [sum, most] = [0, 0];
  energies.forEach((energy, at) => {
    sum += energy - (at < span ? 0 : energies[at - span]!);
    most = Math.max(most, sum);
  });
  return decibels(Math.sqrt(most / span));
}

/** How loud the first and the last quarter of a millisecond are, beside the peak. A click is near 1. */
function edgesOf(samples: Float32Array) {
  const isSounding = (sample: number) => Math.abs(sample) > 1e-6;
  const [first, last] = [samples.findIndex(isSounding), samples.findLastIndex(isSounding)];
  const span = RATE / 4000;
  return [samples.subarray(first, first + span), samples.subarray(last - span, last + 1)].map(
    (edge) => peakOf(edge) / peakOf(samples),
  );
}

describe.each(['2048', 'brick-breaker', 'finger-wag'])('the sounds of %s', (family) => {
  it('are each heard, under full scale, within 6 dB of their group, and free of clicks', async () => {
    const cues = await ask<{ sound: string; step: number; group: string }[]>('cuesOf', family);
    const loudnesses: Record<string, number[]> = {};
    for (const cue of cues) {
      const name = `${family}.${cue.sound}.${cue.step}`;
      const samples = await record(name, 'sound', family, cue);
      const [start, end] = edgesOf(samples);
      const loudness = loudnessOf(samples);
      expect({
        name,
        isHeard: loudness > -40,
        isUnderFullScale: peakOf(samples) < 0.9,
        startsSoftly: start! < 0.1,
        endsSoftly: end! < 0.01,
      }).toEqual({
        name,
        isHeard: true,
        isUnderFullScale: true,
        startsSoftly: true,
        endsSoftly: true,
      });
      (loudnesses[cue.group] ??= []).push(loudness);
    }

    expect(Object.keys(loudnesses).sort()).toEqual(['action', 'moment', 'tick']);
    for (const levels of Object.values(loudnesses))
      expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(6);
  });

  it('fade when they are cut short', async () => {
    const cues = await ask<{ group: string }[]>('cuesOf', family);
    const moment = cues.find(({ group }) => group === 'moment');
    const samples = await record(`${family}.cut`, 'cutShort', family, moment);
    expect(edgesOf(samples)[1]).toBeLessThan(0.01);
    expect(peakOf(samples.subarray(0.6 * RATE))).toBe(0);
  });

  it('have a loop that is quieter than the effects, and comes round without a seam', async () => {
    const samples = await record(`${family}.music`, 'music', family);
    expect(loudnessOf(samples)).toBeGreaterThan(-30);
    expect(loudnessOf(samples)).toBeLessThan(-21);

    // The lead-in and the limiter's look ahead come first.
    const seam = Math.round((0.306 + (await ask<number>('loopSeconds', family))) * RATE);
    const bends = changesIn(changesIn(samples));
    const aroundSeam = peakOf(bends.subarray(seam - RATE / 100, seam + RATE / 100));
    expect(aroundSeam).toBeLessThanOrEqual(peakOf(bends.subarray(0, seam - RATE / 100)));
    expect(peakOf(samples.subarray(seam + RATE))).toBeGreaterThan(0.02);
  });

  it('neither clip nor roar with twelve on every frame, over the music', async () => {
    const samples = await record(`${family}.flood`, 'flood', family);
    expect(peakOf(samples)).toBeLessThan(0.95);
    expect(loudnessOf(samples)).toBeLessThan(-9);
  });
});
