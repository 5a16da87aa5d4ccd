/**
 * Runs in a page, where it plays these inputs of Rush by mouse and keys. It takes over the page's
 * clock and gives one frame for each tick, so the game goes as the bot planned it, and quickly.
 */
export async function playTicks(inputs: readonly number[]) {
  const page = window as typeof window & { nextFrame?: () => void };
  if (!page.nextFrame) {
    const waiting = new Map<number, FrameRequestCallback>();
    let now = performance.now();
    let lastId = 1e9;
    performance.now = () => now;
    page.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
    page.cancelAnimationFrame = (id) => void waiting.delete(id);
    page.nextFrame = () => {
      // A little over, so that rounding never leaves a frame without its tick.
      now += 1000 / 60 + 1e-6;
      for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
    };
  }
  const press = (code: string) => document.dispatchEvent(new KeyboardEvent('keydown', { code }));
  const letPageDraw = () => new Promise((done) => setTimeout(done));
  const { left, width } = document.querySelector('br-field canvas')!.getBoundingClientRect();

  for (const [index, input] of inputs.entries()) {
    if (input < 0) {
      while (!document.querySelector('br-perk-picker')) await letPageDraw();
      press(`Digit${-input}`);
      continue;
    }
    const clientX = left + ((input >> 1) * width) / 480;
    const move = new PointerEvent('pointermove', { pointerType: 'mouse' });
    // Some browsers round a made-up event's place to whole pixels.
    document.dispatchEvent(Object.defineProperty(move, 'clientX', { value: clientX }));
    if (input & 1) press('Space');
    page.nextFrame();
    if (index % 120 === 0) await letPageDraw();
  }
  await letPageDraw();
}
