import { expect, test } from 'vitest';
import { decodeFile } from './decode-file';

const TEXT = 'Café\n1 · 0';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', Buffer.from(TEXT, 'utf16le')],
  ['UTF-16 with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['the Windows code page', Buffer.from(TEXT, 'latin1')],
])('%s is read', (_, bytes) => {
  expect(decodeFile(bytes)).toBe(TEXT);
});
