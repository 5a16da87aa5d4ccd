const SOURCE = /^(?:(https?):\/\/)?(\*\.)?(.+?)(?::(\d+|\*))?\/?$/;
const DEFAULT_PORTS: Readonly<Record<string, string>> = { 'http:': '80', 'https:': '443' };

/** Whether a source in `--frame-ancestors` names an origin, as a browser reads the security policy. */
export function isNamedBy(source: string, origin: string, ownOrigin: string): boolean {
  if (source === "'self'") return origin === ownOrigin;
  const { protocol, hostname, port } = new URL(origin);
  // A source for http also names the same host on https.
  const hasScheme = (scheme: string): boolean => protocol === scheme || protocol === 'https:';
  if (source === '*' || /^https?:$/i.test(source))
    return source === '*' || hasScheme(source.toLowerCase());
  const [, scheme, wildcard, host, wantedPort] = SOURCE.exec(source.toLowerCase()) ?? [];
  return (
    hasScheme(scheme ? `${scheme}:` : new URL(ownOrigin).protocol) &&
    (wildcard ? hostname.endsWith(`.${host}`) : hostname === host) &&
    (wantedPort === '*' ||
      port === (wantedPort ?? '') ||
      (!port && wantedPort === DEFAULT_PORTS[protocol]))
  );
}
