import { once } from 'node:events';
import type { Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Settings } from './settings/settings';

const EVERY_ADDRESS = ['0.0.0.0', '::'];

const CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: 'the port is in use; choose another with --port',
  EACCES: 'this user may not use that port; choose another with --port',
  EADDRNOTAVAIL: 'this machine has no such address; check --host',
  ENOTFOUND: 'the host name is unknown; check --host',
};

/** Starts listening, and gives the URLs to open: this machine's first, then any for other devices. */
export async function listen(
  server: Server,
  { host, port, basePath }: Settings,
): Promise<string[]> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot listen on ${host}:${port}: ${CAUSES[code] ?? message}.`, {
      cause: error,
    });
  }

  const bound = server.address() as AddressInfo;
  const hosts = EVERY_ADDRESS.includes(bound.address)
    ? ['127.0.0.1', ...networkAddresses()]
    : [host];
  return hosts.map(
    (name) => `http://${isIPv6(name) ? `[${name}]` : name}:${bound.port}${basePath}`,
  );
}

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
