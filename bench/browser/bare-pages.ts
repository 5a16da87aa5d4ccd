import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

const VIEWPORT = '<!doctype html><meta name="viewport" content="width=device-width">';

/** The least that a game of each kind costs on this machine. */
const FILES: Record<string, string> = {
  '/canvas.html': `${VIEWPORT}<canvas style="width: min(100%, 800px)"></canvas><script>
    const canvas = document.querySelector('canvas');
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.width * 0.75;
    const pen = canvas.getContext('2d');
    requestAnimationFrame(function draw(time) {
      pen.clearRect(0, 0, canvas.width, canvas.height);
      pen.fillRect(time % canvas.width, 100, 10, 10);
      requestAnimationFrame(draw);
    });
  </script>`,
  '/tiles.html': `${VIEWPORT}<link rel="stylesheet" href="tiles.css"><body><script src="tiles.js"></script>`,
  '/tiles.css': `br-tile {
    position: absolute; width: 80px; height: 80px; background: tan; transition: transform 150ms;
  }`,
  '/tiles.js': `const tiles = Array.from({ length: 10 }, () => document.createElement('br-tile'));
    const place = () => Math.floor(Math.random() * 4) * 90;
    document.body.append(...tiles);
    onkeydown = () => tiles.forEach((tile) => {
      tile.style.transform = 'translate(' + place() + 'px, ' + place() + 'px)';
    });`,
};

export async function withBarePages(work: (url: string) => Promise<void>) {
  const server = createServer(({ url = '' }, response) => {
    const type = url.endsWith('.js') ? 'javascript' : url.split('.').at(-1);
    response
      .writeHead(url in FILES ? 200 : 404, { 'Content-Type': `text/${type}` })
      .end(FILES[url]);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  await work(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`).finally(() =>
    server.close(),
  );
}
