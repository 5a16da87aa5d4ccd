import { isNamedBy } from './frame-ancestors';

it.each([
  ["'self'", 'https://arcade.example', true],
  ["'self'", 'https://portal.example', false],
  ["'none'", 'https://arcade.example', false],
  ['*', 'http://portal.example:8080', true],
  ['https:', 'http://portal.example', false],
  ['https://Portal.example/', 'https://portal.example', true],
  ['https://portal.example', 'https://portal.example.evil.test', false],
  ['https://portal.example', 'https://portal.example:8443', false],
  ['https://portal.example:443', 'https://portal.example', true],
  ['http://portal.example', 'https://portal.example', true],
  ['portal.example', 'http://portal.example', false],
  ['https://*.corp.example', 'https://a.b.corp.example', true],
  ['https://*.corp.example', 'https://corp.example', false],
  ['https://*.corp.example', 'https://evilcorp.example', false],
  ['http://[::1]:*', 'http://[::1]:81', true],
])('%s names %s: %s', (source, origin, isNamed) => {
  expect(isNamedBy(source, origin, 'https://arcade.example')).toBe(isNamed);
});
