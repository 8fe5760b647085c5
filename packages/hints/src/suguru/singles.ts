import { cellName } from '@puzzles/grid';
import { regionAround } from '@puzzles/grid/internal';
import { cellsSeenBy, type Grid, type Puzzle } from '@puzzles/suguru-core';
import { cellsOf, type Placement } from '../clue';
import { nameCells, nameSpan } from '../names';
import type { NamedEntry, Statement } from '../wording';

/** A digit with the name of its cell. */
export function nameEntry({ width }: Puzzle, { cell, value }: Placement): NamedEntry {
  return [value, cellName(cell, width)];
}

/** Some sentences, and the cells that their reasoning uses. */
export interface Argument {
  evidence: number[];
  reasons: Statement[];
}

/** Says that a region needs `digit`, and what keeps it out of every empty cell there but `places`. */
export function arguePlaces(puzzle: Puzzle, grid: Grid, digit: number, places: number[]): Argument {
  const region = regionAround(puzzle, places[0]);
  let unexplained = region.filter((cell) => grid[cell] === null && !places.includes(cell));
  const evidence = [...places, ...unexplained];
  const reasons: Statement[] = [['needsDigit', nameSpan(puzzle, region), digit]];
  const seen = new Map(unexplained.map((cell) => [cell, cellsSeenBy(puzzle, cell)]));
  const ruledOutBy = (blocker: number): number[] =>
    unexplained.filter((cell) => seen.get(cell)?.includes(blocker));
  for (;;) {
    const blockers = unexplained
      .flatMap((cell) => seen.get(cell) ?? [])
      .filter((cell) => grid[cell] === digit);
    if (blockers.length === 0) break;
    // The digit that rules out the most cells goes first, which makes for the fewest sentences.
    const blocker = blockers.reduce((best, cell) =>
      ruledOutBy(cell).length > ruledOutBy(best).length ? cell : best,
    );
    const cells = ruledOutBy(blocker);
    evidence.push(blocker);
    reasons.push(['keptOut', nameCells(puzzle, cells), nameEntry(puzzle, { cell: blocker, value: digit })]);
    unexplained = unexplained.filter((cell) => !cells.includes(cell));
  }
  if (unexplained.length > 0) reasons.push(['notedOut', nameCells(puzzle, unexplained), [digit]]);
  return { evidence, reasons };
}

/** Says what rules out every digit of a cell but its `value`. */
export function argueOnlyDigit(puzzle: Puzzle, grid: Grid, { cell, value }: Placement): Argument {
  const region = regionAround(puzzle, cell);
  const seen = cellsSeenBy(puzzle, cell);
  const inside: Placement[] = [];
  const touching: Placement[] = [];
  const noted: number[] = [];
  for (let digit = 1; digit <= region.length; digit++) {
    if (digit === value) continue;
    const holder = [...region, ...seen].find((other) => grid[other] === digit);
    if (holder === undefined) noted.push(digit);
    else (region.includes(holder) ? inside : touching).push({ cell: holder, value: digit });
  }
  const name = cellName(cell, puzzle.width);
  const reasons: Statement[] = [['cellRange', name, region.length]];
  if (inside.length > 0) reasons.push(['regionHas', inside.map((entry) => entry.value)]);
  if (touching.length > 0)
    reasons.push(['cellTouches', name, touching.map((entry) => nameEntry(puzzle, entry))]);
  if (noted.length > 0) reasons.push(['notedOut', [name], noted]);
  reasons.push(['onlyDigit', name, value]);
  return { evidence: cellsOf([...inside, ...touching]), reasons };
}
