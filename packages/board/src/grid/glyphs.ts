import type { Messages } from '../messages';

/** Whether a glyph is drawn as a shape rather than written as a character. */
export const isPiece = (glyph: string): glyph is 'disc' | 'ring' => glyph === 'disc' || glyph === 'ring';

/** What a screen reader calls a glyph. */
export function glyphName(glyph: string | null, { cell }: Messages): string {
  if (glyph === null) return cell.empty;
  return isPiece(glyph) ? cell[glyph] : glyph;
}
