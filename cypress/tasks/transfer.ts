import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';

/**
 * The bytes on the wire for these addresses, headers included. The browser's own figures are of no
 * use here, because Cypress's proxy takes brotli out of its requests.
 */
export async function countTransfer({ urls, encoding }: { urls: string[]; encoding: string }) {
  let total = 0;
  for (const url of urls) {
    const request = get(url, {
      agent: false,
      headers: { 'Accept-Encoding': encoding, Connection: 'keep-alive' },
    });
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    const { socket } = response;
    await once(response.resume(), 'end');
    if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}.`);
    total += socket.bytesRead;
    socket.destroy();
  }
  console.log(`      ${new URL(urls[0]!).pathname} with ${encoding}: ${total} bytes`);
  return total;
}
