/** The width of some text at size 1. */
export type Measure = (text: string) => number;

/** The distance between a heading's baselines, as a share of its size. */
export const HEADING_LEADING = 1.22;
/** A heading that does not fit is tried again at this share of its size. */
const SHRINK_STEP = 0.92;

/** Letters with their accents, and joined emoji, which a line break must not split. */
function clusters(text: string): string[] {
  return text.match(/.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gsu) ?? [];
}

/** Breaks text into lines of at most `width`: at spaces, and inside a word only if it is wider than that. */
export function wrap(text: string, width: number, measure: Measure): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const pieces = measure(word) <= width ? [word] : clusters(word);
    pieces.forEach((piece, index) => {
      const longer = `${lines.at(-1)}${index === 0 ? ' ' : ''}${piece}`;
      if (lines.length > 0 && measure(longer) <= width) lines[lines.length - 1] = longer;
      else lines.push(piece);
    });
  }
  return lines;
}

/** The largest size up to `largest` at which all of a heading fits the room, and its lines at that size. */
export function fitHeading(
  text: string,
  room: { width: number; height: number; largest: number },
  measure: Measure,
): { size: number; lines: string[] } {
  for (let size = room.largest; ; size *= SHRINK_STEP) {
    const lines = wrap(text, room.width / size, measure);
    if (lines.length * size * HEADING_LEADING <= room.height) return { size, lines };
  }
}

/** The text, cut short with an ellipsis if it is wider than `width`. */
export function shorten(text: string, width: number, measure: Measure): string {
  return measure(text) <= width ? text : `${wrap(text, width - measure('…'), measure)[0]}…`;
}
