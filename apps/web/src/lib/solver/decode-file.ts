import { utf16Of } from '@puzzles/grid/internal';

/** A file's text, whether it is UTF-8, the UTF-16 of Excel and PowerShell, or from an older Windows program. */
export function decodeFile(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
