import { figure, report } from '../measure';
import { PLAYABLE, withBrowser } from './visitor';

/** Until about then, the heap grows by the code that V8 compiles. */
const WARM_UP_VISITS = 50;
const VISITS = 50;

export function benchLeaks() {
  return withBrowser(async (newPage, { url }) => {
    for (const [game, playable] of Object.entries(PLAYABLE)) {
      const page = await newPage();
      const session = await page.context().newCDPSession(page);
      await session.send('Performance.enable');
      await page.goto(url);

      // In the page, because a driver's handles would keep what they point to alive.
      const visit = ([id, selector]: string[]) => {
        const click = (link: string) => document.querySelector<HTMLElement>(link)!.click();
        const until = async (shown: string) => {
          do await new Promise((resolve) => setTimeout(resolve, 40));
          while (!document.querySelector(shown));
        };
        return until('br-game-card')
          .then(async () => {
            // Classic is reached from Rush's title.
            if (id !== 'brick-breaker') return;
            click('a[href="/brick-rush"]');
            await until('br-mode-switch');
          })
          .then(() => click(`a[href="/${id}"]`))
          .then(() => (id === 'brick-breaker' ? until('br-hud') : undefined))
          .then(() => until(selector!))
          .then(() => click('a.home'));
      };
      async function after(visits: number) {
        for (let count = 0; count < visits; count++) await page.evaluate(visit, [game, playable]);
        await page.waitForTimeout(4000);
        for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
        const { metrics } = await session.send('Performance.getMetrics');
        const [listeners, nodes, heap] = ['JSEventListeners', 'Nodes', 'JSHeapUsedSize'].map(
          (wanted) => metrics.find(({ name }) => name === wanted)!.value,
        );
        return { listeners: listeners!, nodes: nodes!, heap: heap! };
      }

      const first = await after(WARM_UP_VISITS);
      const last = await after(VISITS);
      const [listeners, nodes] = [last.listeners - first.listeners, last.nodes - first.nodes];
      const percent = (last.heap / first.heap - 1) * 100;
      report(
        `Growth over ${VISITS} visits, \`/${game}\``,
        `${listeners} listeners, ${nodes} nodes, ${figure(percent)}% heap`,
        '0, 0 and 10%',
        listeners <= 0 && nodes <= 0 && percent <= 10,
      );
    }
  });
}
