import type { Messages } from '../messages';

/** What a screen reader calls a glyph. */
export function spoken(glyph: string | null, { cell }: Messages): string {
  if (glyph === null) return cell.empty;
  return glyph === 'disc' || glyph === 'ring' ? cell[glyph] : glyph;
}
