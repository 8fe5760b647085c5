import type { Seed } from '@puzzles/games';
import { Chance } from './chance';
import { hsl, pickTheme } from './colours';
import { layOut, type Subject } from './page';
import { cellBox } from './pen';
import { drawProse } from './prose';
import { save, type Saved } from './shot';
import { CAMERAS, type Kind } from './simulate';
import { eachCell, type Drawing, type Size } from './style';
import { pickFont } from './typefaces';

interface Other extends Size {
  draw: (size: Size, drawing: Drawing) => void;
}

function rule({ width, height }: Size, { pen, theme }: Drawing, strength = 1): void {
  const stroke = { colour: theme.tone(strength), width: 0.02 };
  pen.innerLines(width, height, stroke);
  pen.outline({ left: 0, top: 0, width, height }, stroke);
}

function drawText({ width, height }: Size, { pen, chance, theme }: Drawing): void {
  const type = { font: pickFont(chance), colour: theme.ink, height: chance.between(0.14, 0.3) };
  drawProse(pen, chance, { left: 0, top: 0, width, height }, type);
}

function drawSudoku(size: Size, drawing: Drawing): void {
  const { pen, chance, theme } = drawing;
  const type = { font: pickFont(chance), colour: theme.ink, height: 0.5 };
  const digits = chance.shuffle([...'123456789']);
  rule(size, drawing);
  eachCell(size, (x, y) => {
    if (x % 3 === 0 && y % 3 === 0)
      pen.outline({ left: x, top: y, width: 3, height: 3 }, { colour: theme.ink, width: 0.07 });
    if (chance.happens(0.36)) pen.text(digits[(x + 3 * y + Math.floor(y / 3)) % 9], x + 0.5, y + 0.5, type);
  });
}

function drawCrossword(size: Size, drawing: Drawing): void {
  const { pen, chance, theme } = drawing;
  const type = { font: pickFont(chance), colour: theme.ink, height: 0.18 };
  let clue = 0;
  rule(size, drawing);
  eachCell(size, (x, y) => {
    if (chance.happens(x % 2 === 1 && y % 2 === 1 ? 0.9 : 0.08)) pen.fill(cellBox(x, y), theme.ink);
    else if (chance.happens(0.2)) pen.text(String(++clue), x + 0.08, y + 0.18, type, 'left');
  });
}

function drawCalendar(size: Size, drawing: Drawing): void {
  const { pen, chance, theme } = drawing;
  const type = { font: pickFont(chance), colour: theme.ink, height: chance.between(0.2, 0.36) };
  const before = chance.below(5);
  rule(size, drawing, 0.6);
  eachCell(size, (x, y, cell) => {
    if (cell >= before && cell < before + 31)
      pen.text(String(cell - before + 1), x + 0.5, y + 0.2 + type.height, type);
  });
}

function drawSpreadsheet({ width, height }: Size, drawing: Drawing): void {
  const { pen, chance, theme } = drawing;
  const type = { font: pickFont(chance), colour: theme.ink, height: 0.2 };
  eachCell({ width: width / 2, height: height * 2 }, (x, y) => {
    const box = { left: 2 * x, top: y / 2, width: 2, height: 0.5 };
    if (x === 0 || y === 0) pen.fill(box, theme.tone(0.1));
    pen.outline(box, { colour: theme.tone(0.35), width: 0.015 });
    if (chance.happens(0.7))
      pen.text(chance.between(0, 900).toFixed(2), box.left + 1.2, box.top + 0.25, type);
  });
}

function drawChessboard(size: Size, { pen, chance }: Drawing): void {
  const hue = chance.pick([30, 95, 210]);
  eachCell(size, (x, y) => pen.fill(cellBox(x, y), hsl(hue, 35, (x + y) % 2 === 0 ? 85 : 42)));
}

function drawNoise({ width, height }: Size, { pen, chance }: Drawing): void {
  for (let spot = 0; spot < 4000; spot++) {
    const colour = hsl(chance.between(0, 360), 30, chance.between(5, 95));
    pen.disc(chance.between(0, width), chance.between(0, height), chance.between(0.03, 0.25), colour);
  }
}

const OTHERS = {
  text: { width: 9, height: 12, draw: drawText },
  sudoku: { width: 9, height: 9, draw: drawSudoku },
  crossword: { width: 13, height: 13, draw: drawCrossword },
  calendar: { width: 7, height: 5, draw: drawCalendar },
  spreadsheet: { width: 12, height: 9, draw: drawSpreadsheet },
  chessboard: { width: 8, height: 8, draw: drawChessboard },
  'squared-paper': { width: 14, height: 18, draw: (size, drawing) => rule(size, drawing, 0.35) },
  noise: { width: 10, height: 10, draw: drawNoise },
  blank: { width: 10, height: 10, draw: () => undefined },
} satisfies Record<string, Other>;

export type OtherName = keyof typeof OTHERS;
export const OTHER_NAMES = Object.keys(OTHERS) as OtherName[];

export interface OtherOptions {
  shows?: OtherName;
  kind?: Kind;
  megapixels?: number;
}

/** A picture with no Takuzu or Suguru in it. */
export async function simulateOther(
  seed: Seed,
  options: OtherOptions = {},
): Promise<Saved & { shows: OtherName; kind: Kind }> {
  const chance = new Chance(`${seed} other`);
  const { shows = chance.pick(OTHER_NAMES), kind = chance.pick(['photo', 'screenshot'] as const) } = options;
  const other: Other = OTHERS[shows];
  const theme = pickTheme(chance, false);
  const draw: Subject['draw'] = (pen) => other.draw(other, { pen, chance, theme });
  const layout = shows === 'blank' ? 'tight' : chance.pick(['tight', 'title', 'article'] as const);
  const page = layOut({ ...other, theme, draw, drawNeighbour: draw }, layout, chance);
  return { ...(await save(CAMERAS[kind](page, chance, options.megapixels))), shows, kind };
}
