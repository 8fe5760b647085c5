import { expect, test } from 'vitest';
import { readSiteUrl } from './full-addresses';

test.each([
  [undefined, null],
  [' ', null],
  ['https://example.org', 'https://example.org/'],
  ['https://example.org/puzzles', 'https://example.org/puzzles/'],
  [' HTTPS://Example.org:8443/My puzzles//\r\n', 'https://example.org:8443/My%20puzzles/'],
])('SITE_URL=%j gives the root %j', (value, root) => {
  expect(readSiteUrl(value)).toBe(root);
});

test.each([
  ['example.org', 'must start with https://'],
  ['/puzzles', 'must start with https://'],
  ['ftp://example.org', 'must start with https://'],
  ['https://', 'is not an address'],
  ['https:///puzzles', 'is not an address'],
  ['https://https://example.org', 'is not an address'],
  ['https://example org', 'is not an address'],
  ['https://me:word@example.org', 'must have no user name or password'],
  ['https://example.org/?', 'must have no query or fragment'],
  ['https://example.org/#top', 'must have no query or fragment'],
  ['https://example.org/index.html', 'names a page'],
])('SITE_URL=%s is refused', (value, reason) => {
  expect(() => readSiteUrl(value)).toThrow(`SITE_URL ${reason}`);
});
