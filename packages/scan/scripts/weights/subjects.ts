import { CLASSES } from '../../src/marks/network';
import type { Dice } from './dice';
import type { Sheet } from './sheet';
import { characterStamp, symbolStamp, type Stamp, type SymbolName } from './stamps';

export type ClassName = (typeof CLASSES)[number];

/** The classes that have several forms or are easily confused come up more often. */
export const CLASS_MIX: readonly ClassName[] = [
  ...CLASSES,
  '0',
  '1',
  '3',
  '5',
  '7',
  'other',
  'clutter',
  'clutter',
];

const FORMS: Partial<Record<ClassName, string>> = {
  '0': '000OOo',
  '1': '111II',
  x: 'XXx×',
  // Letters that a blurred digit may look like, such as B, S and Z, are left out.
  other: 'ACEFHKLMNPRUVWYacefhkmnpruvwy?#%+',
};
const SYMBOLS: Partial<Record<ClassName, { share: number; names: SymbolName[] }>> = {
  '0': { share: 0.12, names: ['ring'] },
  x: { share: 0.15, names: ['cross'] },
  other: { share: 0.45, names: ['disc', 'disc', 'square', 'moon', 'moon', 'sun'] },
};
/** The fewest pixels of height in which a printed glyph can still be read. */
const LEAST_PIXELS = 7.5;

function stampFor(name: ClassName, font: string, dice: Dice): Stamp {
  const symbols = SYMBOLS[name];
  if (symbols && dice.happens(symbols.share)) return symbolStamp(dice.pick(symbols.names), dice.share());
  return characterStamp(font, dice.pick([...(FORMS[name] ?? name)]));
}

/** Prints one glyph or symbol, and gives its height. */
export function printGlyph(sheet: Sheet, name: ClassName, font: string, dice: Dice): number {
  const stamp = stampFor(name, font, dice);
  const stretch = 1 + dice.around(0.28);
  const wanted = dice.between(Math.max(0.28, LEAST_PIXELS / sheet.side), dice.happens(0.25) ? 0.82 : 0.66);
  const height = Math.min(wanted, (0.84 * stamp.height) / stamp.width / stretch);
  const play = Math.min(0.12, (0.9 - height) / 2);
  sheet.print(stamp, {
    x: 0.5 + dice.around(play),
    y: 0.5 + dice.around(play),
    height,
    stretch,
    turn: dice.around(0.08),
    slant: dice.around(0.08),
    waist: dice.around(0.09),
    taper: dice.around(0.15),
    spread: dice.between(-0.35, 0.5),
  });
  return height;
}

/** Prints several small notes: in a pattern of three by three, or in one or two rows. */
export function printNotes(sheet: Sheet, font: string, dice: Dice): void {
  const note = (digit: number, x: number, y: number, height: number): void =>
    sheet.print(characterStamp(font, String(digit)), { x, y, height });
  if (dice.happens(0.55)) {
    const pitch = dice.between(0.22, 0.32);
    const height = pitch * dice.between(0.6, 0.92);
    const share = dice.between(0.3, 0.9);
    const count = dice.pick([5, 6, 9]);
    for (let index = 0; index < count; index++) {
      if (!dice.happens(share)) continue;
      note(index + 1, 0.5 + ((index % 3) - 1) * pitch, 0.5 + (Math.floor(index / 3) - 1) * pitch, height);
    }
    return;
  }
  const height = dice.between(0.16, 0.33);
  const rows = dice.pick([1, 1, 2]);
  const top = rows === 1 ? dice.pick([0.25, 0.5, 0.5, 0.75]) : 0.5 - 0.62 * height;
  for (let row = 0; row < rows; row++) {
    const count = dice.pick([2, 2, 3, 4]);
    const pitch = Math.min(height * dice.between(0.7, 1), 0.8 / count);
    for (let index = 0; index < count; index++) {
      note(
        dice.pick([1, 2, 3, 4, 5, 6, 7]),
        0.5 + (index - (count - 1) / 2) * pitch,
        top + 1.24 * height * row,
        height,
      );
    }
  }
}

/** Draws a zigzag that stays in the cell. */
export function drawScribble(sheet: Sheet, dice: Dice): void {
  const width = dice.between(0.025, 0.08);
  let [x, y] = [dice.between(0.15, 0.85), dice.between(0.15, 0.85)];
  for (let turns = dice.between(4, 9); turns > 0; turns--) {
    const [toX, toY] = [dice.between(0.05, 0.95), dice.between(0.05, 0.95)];
    sheet.stroke(x, y, toX, toY, width);
    [x, y] = [toX, toY];
  }
}

/** Draws a pen's stroke across the cell. */
export function drawStroke(sheet: Sheet, dice: Dice): void {
  const width = dice.between(0.025, 0.08);
  const [x, y] = [dice.between(0.15, 0.85), dice.between(0.15, 0.85)];
  const heading = dice.between(0, Math.PI);
  const bend = dice.around(0.5);
  // Some strokes end in the cell.
  for (const way of dice.happens(0.2) ? [dice.pick([1, -1])] : [1, -1]) {
    let [fromX, fromY] = [x, y];
    for (let step = 0.5; step < 5; step++) {
      const angle = heading + way * bend * step;
      const [toX, toY] = [fromX + 0.22 * way * Math.cos(angle), fromY + 0.22 * way * Math.sin(angle)];
      sheet.stroke(fromX, fromY, toX, toY, width);
      [fromX, fromY] = [toX, toY];
    }
  }
}

/** Draws the lines around the cell, light or heavy and a little out of place, and at times signs and a speck. */
export function drawSurroundings(sheet: Sheet, font: string, dice: Dice): void {
  const heavy = dice.between(0.05, 0.2);
  const hasSigns = dice.happens(0.12);
  for (const edge of [0, 1]) {
    for (const upright of [true, false]) {
      const [from, to] = [edge + dice.around(0.06), dice.around(0.02)];
      const width = dice.happens(0.4) ? heavy : dice.between(0.005, 0.04);
      if (upright) sheet.stroke(from, 0, from + to, 1, width);
      else sheet.stroke(0, from, 1, from + to, width);
      if (!hasSigns || dice.happens(0.6)) continue;
      const stamp = characterStamp(font, dice.pick(['×', '=']));
      const height = (dice.between(0.2, 0.42) * stamp.height) / stamp.width;
      sheet.print(stamp, { x: upright ? from : 0.5, y: upright ? 0.5 : from, height });
    }
  }
  if (!dice.happens(0.08)) return;
  const [x, y] = [dice.share(), dice.share()];
  sheet.stroke(x, y, x, y, dice.between(0.02, 0.07));
}
