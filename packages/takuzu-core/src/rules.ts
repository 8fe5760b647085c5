import { cellsOfLine } from '@puzzles/grid/internal';
import { checkGrid, checkPuzzle, PIECES, type Grid, type Piece, type Puzzle } from './puzzle';
import type { Sign } from './signs';
import type { Conflict, Line } from './step';

/** What the rules need to know of a puzzle. */
export type BoardRules = Pick<Puzzle, 'width' | 'height' | 'distinctLines' | 'signs' | 'extraDisc'>;

/** A board's cells, in which anything but 0 and 1 is empty. */
type Values = ArrayLike<number | null>;

/** The most cells of a line that `kind` may fill. */
export function shareOf({ extraDisc }: Pick<BoardRules, 'extraDisc'>, length: number, kind: Piece): number {
  return (length + (extraDisc ? kind : 1)) >> 1;
}

/** The line that a sign's two cells are in. */
function lineOfSign({ width }: BoardRules, { cells: [low, high] }: Sign): Line {
  return high - low === 1
    ? { direction: 'row', index: Math.floor(low / width) }
    : { direction: 'column', index: low % width };
}

/** Those of `signs` that stand between two unlike pieces if they are `=`, or two alike if they are `×`. */
export function brokenSigns(rules: BoardRules, values: Values, signs: readonly Sign[]): Conflict[] {
  return signs
    .filter(({ cells, same }) => {
      const [first, second] = cells.map((cell) => values[cell]);
      return (first === 0 || first === 1) && second === (same ? 1 - first : first);
    })
    .map((sign) => ({
      rule: 'sign',
      cells: [...sign.cells],
      line: lineOfSign(rules, sign),
      same: sign.same,
    }));
}

/** A line's runs of three or more alike, and a kind that is over its share. */
export function conflictsInLine(rules: BoardRules, values: Values, line: Line): Conflict[] {
  const cells = cellsOfLine(rules, line);
  const found: Conflict[] = [];
  for (const kind of PIECES) {
    let run = 0;
    let total = 0;
    for (let at = 0; at <= cells.length; at++) {
      if (at < cells.length && values[cells[at]] === kind) {
        run++;
        total++;
        continue;
      }
      if (run >= 3) found.push({ rule: 'triple', cells: cells.slice(at - run, at), line, kind });
      run = 0;
    }
    if (total > shareOf(rules, cells.length, kind)) {
      found.push({ rule: 'count', cells: cells.filter((cell) => values[cell] === kind), line, kind });
    }
  }
  return found;
}

/** The conflict between full lines that are the same. */
export function twinConflict(rules: BoardRules, lines: Line[]): Conflict {
  return { rule: 'twin-lines', cells: lines.flatMap((line) => cellsOfLine(rules, line)), lines };
}

function conflictsBetween(rules: BoardRules, grid: Grid, parallel: Line[]): Conflict[] {
  const alike = new Map<string, Line[]>();
  for (const line of parallel) {
    const pieces = cellsOfLine(rules, line).map((cell) => grid[cell]);
    if (pieces.includes(null)) continue;
    const pattern = pieces.join('');
    alike.set(pattern, [...(alike.get(pattern) ?? []), line]);
  }
  return [...alike.values()].filter((lines) => lines.length > 1).map((lines) => twinConflict(rules, lines));
}

/**
 * The rules that a grid breaks, rows first and signs last. A run of three or more alike is one conflict, and so is
 * a group of equal full lines.
 */
export function conflicts(puzzle: Puzzle, grid: Grid): Conflict[] {
  checkPuzzle(puzzle);
  checkGrid(puzzle, grid);
  const inLines = (['row', 'column'] as const).flatMap((direction) => {
    const length = direction === 'row' ? puzzle.height : puzzle.width;
    const parallel = Array.from({ length }, (_, index) => ({ direction, index }));
    const within = parallel.flatMap((line) => conflictsInLine(puzzle, grid, line));
    return puzzle.distinctLines ? [...within, ...conflictsBetween(puzzle, grid, parallel)] : within;
  });
  return [...inLines, ...brokenSigns(puzzle, grid, puzzle.signs ?? [])];
}

/** Whether the grid is full, keeps the givens and breaks no rule. */
export function isSolved(puzzle: Puzzle, grid: Grid): boolean {
  checkPuzzle(puzzle);
  checkGrid(puzzle, grid);
  const fits = puzzle.givens.every(
    (given, cell) => grid[cell] !== null && grid[cell] === (given ?? grid[cell]),
  );
  return fits && conflicts(puzzle, grid).length === 0;
}
