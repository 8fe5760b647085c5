import { expect, test } from 'vitest';
import { refusedAs } from '../../../grid/src/testing/refusal';
import { ChunkDecoder, decodeText } from './decode';

const TEXT = 'Café\r\n1 · 0';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', Buffer.from(TEXT, 'utf16le')],
  ['UTF-16 with a byte order mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
  ['Windows-1252 joined to UTF-8', Buffer.concat([Buffer.from('Café\r\n', 'latin1'), Buffer.from('1 · 0')])],
])('%s is read whole, and byte by byte', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
  const decoder = new ChunkDecoder();
  expect([...bytes].map((byte) => decoder.push(Uint8Array.of(byte))).join('') + decoder.end()).toBe(TEXT);
});

test('a buffer is read too, and anything else is refused', () => {
  expect(decodeText(Uint8Array.of(0x96).buffer)).toBe('–');
  expect(decodeText(new Uint8Array())).toBe('');
  expect(() => decodeText('1 0')).toThrow(refusedAs('BAD_TEXT', 'Expected bytes'));
});

test.each(['%PDF-1.7', 'PK\x03\x04\0\0'])('a binary file that begins %j is refused as that', (start) => {
  expect(() => decodeText(new TextEncoder().encode(start))).toThrow(refusedAs('BAD_TEXT', 'not a text file'));
});
