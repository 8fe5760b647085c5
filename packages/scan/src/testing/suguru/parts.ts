import type { Puzzle } from '@puzzles/games';
import { cellBox, type Stroke } from '../pen';
import { eachCell, type Drawing } from '../style';
import { pickFont } from '../typefaces';

type Suguru = Puzzle<'suguru'>;

/** Hues that stay apart from each other as pale tints. */
const HUES = [0, 48, 110, 180, 225, 290];

/** The borders of the regions and of the board. */
export function drawBorders(puzzle: Suguru, { pen, chance }: Drawing, stroke: Stroke, radius = 0): void {
  const { width, height, regions } = puzzle;
  eachCell(puzzle, (x, y, cell) => {
    if (x > 0 && regions[cell] !== regions[cell - 1]) pen.line(x, y, x, y + 1, stroke);
    if (y > 0 && regions[cell] !== regions[cell - width]) pen.line(x, y, x + 1, y, stroke);
  });
  const outer = { ...stroke, width: stroke.width * chance.pick([1, 1, 1.4]) };
  pen.outline({ left: 0, top: 0, width, height }, outer, radius);
}

/** Fills each region with a hue that no region beside it has. */
export function tintRegions(puzzle: Suguru, { pen, chance, theme }: Drawing): void {
  const { width, regions } = puzzle;
  const beside = new Map(regions.map((region) => [region, new Set<number>()]));
  eachCell(puzzle, (x, y, cell) => {
    for (const other of [x > 0 ? cell - 1 : cell, y > 0 ? cell - width : cell]) {
      if (regions[other] === regions[cell]) continue;
      beside.get(regions[cell])?.add(regions[other]);
      beside.get(regions[other])?.add(regions[cell]);
    }
  });
  const hues = new Map<number, number>();
  for (const region of colouringOrder(beside)) {
    const taken = [...(beside.get(region) ?? [])].map((other) => hues.get(other));
    hues.set(region, chance.pick(HUES.filter((hue) => !taken.includes(hue))));
  }
  const shift = chance.within(10);
  eachCell(puzzle, (x, y, cell) => {
    // The cells overlap a little, or the ground would show between them as faint lines.
    pen.fill(cellBox(x, y, -pen.pixel / 2), theme.tint((hues.get(regions[cell]) ?? 0) + shift));
  });
}

/** An order in which no region has more than five neighbours before it, which every flat map has. */
function colouringOrder(beside: Map<number, Set<number>>): number[] {
  const left = new Set(beside.keys());
  const order: number[] = [];
  while (left.size > 0) {
    for (const [region, others] of beside) {
      if ([...others].filter((other) => left.has(other)).length >= HUES.length) continue;
      if (left.delete(region)) order.unshift(region);
    }
  }
  return order;
}

export function drawGivens(puzzle: Suguru, { pen, chance, theme }: Drawing): void {
  const type = {
    font: pickFont(chance),
    colour: chance.happens(0.15) ? theme.accent(chance.between(200, 260)) : theme.ink,
    height: Math.max(chance.between(0.36, 0.64), 9 * pen.pixel),
  };
  const [across, down] = [0.5 + chance.within(0.025), 0.5 + chance.within(0.05)];
  eachCell(puzzle, (x, y, cell) => {
    const given = puzzle.givens[cell];
    if (given !== null) pen.text(String(given), x + across, y + down, type);
  });
}

/** Small candidates in some empty cells, each in its own place or all in a row. */
export function drawNotes(puzzle: Suguru, { pen, chance, theme }: Drawing): void {
  const colour = chance.pick([theme.tone(0.6), theme.ink, theme.accent(215)]);
  const type = { font: pickFont(chance), colour, height: chance.between(0.13, 0.19) };
  const rowAt = chance.pick([null, null, 0.22, 0.5]);
  const share = chance.between(0.2, 0.8);
  eachCell(puzzle, (x, y, cell) => {
    if (puzzle.givens[cell] !== null || !chance.happens(share)) return;
    const digits = puzzle.regions.filter((region) => region === puzzle.regions[cell]).map((_, at) => at);
    const notes = chance.shuffle(digits).slice(0, chance.whole(1, 4)).sort();
    if (rowAt !== null) return pen.text(notes.map((note) => note + 1).join(''), x + 0.5, y + rowAt, type);
    for (const note of notes) {
      pen.text(String(note + 1), x + 0.23 + 0.27 * (note % 3), y + 0.23 + 0.27 * Math.floor(note / 3), type);
    }
  });
}

/** Shades one cell as an app does, and perhaps the rest of its region more faintly. */
export function shadeSelection(puzzle: Suguru, { pen, chance, theme }: Drawing): void {
  const selected = chance.below(puzzle.regions.length);
  const withRegion = chance.happens(0.4);
  const colour = chance.pick([theme.tint(50), theme.tint(210), theme.tone(0.22)]);
  eachCell(puzzle, (x, y, cell) => {
    if (cell === selected) pen.fill(cellBox(x, y), colour);
    else if (withRegion && puzzle.regions[cell] === puzzle.regions[selected])
      pen.fill(cellBox(x, y), theme.tone(0.08));
  });
}
