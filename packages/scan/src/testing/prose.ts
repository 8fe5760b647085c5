import type { Chance } from './chance';
import type { Box, Pen, Type } from './pen';

const WORDS = (
  'fill in the grid so that every row and column holds each digit once no two cells that touch may be the same ' +
  'solution on page 14 tomorrow weather market Monday council river evening 2031 harbour of a with puzzle, easy.'
).split(' ');

/** Fills a box with paragraphs, in as many columns as a newspaper would have. */
export function drawProse(pen: Pen, chance: Chance, box: Box, type: Type): void {
  const columns = Math.ceil(box.width / (45 * type.height));
  const gutter = 2 * type.height;
  const width = (box.width + gutter) / columns - gutter;
  const leading = type.height * chance.between(1.8, 2.3);
  const widths = new Map(WORDS.map((word) => [word, pen.widthOf(`${word} `, type)]));
  for (let column = 0; column < columns; column++) {
    for (let y = type.height; y < box.height - type.height; y += leading) {
      let room = width * (chance.happens(0.15) ? chance.between(0, 0.8) : 1);
      const words: string[] = [];
      for (let word = chance.pick(WORDS); (room -= widths.get(word) ?? 0) > 0; word = chance.pick(WORDS)) {
        words.push(word);
      }
      if (words.length > 0)
        pen.text(words.join(' '), box.left + column * (width + gutter), box.top + y, type, 'left');
    }
  }
}
