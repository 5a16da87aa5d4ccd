import type { Page } from 'playwright-core';

interface Ear {
  contexts: AudioContext[];
  /** The length of each buffer that was started, in seconds. Music counts as Infinity. */
  started: number[];
  sounding: number;
  mostAtOnce: number;
  peak: number;
  /** The peak of the last 50 ms. */
  level: number;
  vibrations: unknown[];
}

/** Listens to whatever the page sends to the speakers. It must run before the page's own scripts. */
function putEarToPage() {
  const ear: Ear = {
    contexts: [],
    started: [],
    sounding: 0,
    mostAtOnce: 0,
    peak: 0,
    level: 0,
    vibrations: [],
  };
  Object.assign(window, { ear });
  navigator.vibrate = (pattern) => ear.vibrations.push(pattern) > 0;

  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      ear.contexts.push(this);
      const meter = this.createScriptProcessor(2048, 1, 1);
      meter.connect(this.destination);
      meter.onaudioprocess = ({ inputBuffer }) => {
        ear.level = Math.max(...inputBuffer.getChannelData(0).map(Math.abs));
        ear.peak = Math.max(ear.peak, ear.level);
      };
      Object.defineProperty(this, 'destination', { value: meter });
    }
  };
  window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
    override start(...args: number[]) {
      super.start(...args);
      if (this.context instanceof OfflineAudioContext) return;
      ear.started.push(this.loop ? Infinity : this.buffer!.duration);
      ear.mostAtOnce = Math.max(ear.mostAtOnce, ++ear.sounding);
      this.addEventListener('ended', () => ear.sounding--);
    }
  };
}

/** Loads the page again, and listens to it from then on. */
export async function listenTo(page: Page) {
  await page.addInitScript(putEarToPage);
  await page.reload();
  const hear = () =>
    page.evaluate(() => {
      const { contexts, ...heard } = (window as unknown as { ear: Ear }).ear;
      return { ...heard, states: contexts.map(({ state }) => state) };
    });
  const forget = () =>
    page.evaluate('void Object.assign(ear, { started: [], peak: 0, mostAtOnce: 0 })');
  return { hear, forget };
}
