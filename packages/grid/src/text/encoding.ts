/**
 * The kind of UTF-16 that a file starting with these bytes is in, if any. PowerShell and Excel write a
 * byte order mark; without one, the zero byte of a plain character tells.
 */
export function utf16Of([first, second]: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second > 0) ? 'utf-16be' : null;
}
