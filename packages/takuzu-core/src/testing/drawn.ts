import type { Grid, Piece, Puzzle } from '../puzzle';
import type { Sign } from '../signs';
import { findSteps } from '../solve';
import type { Placement, Technique } from '../step';

/** The puzzle in a drawing: rows of `0`, `1` and `.`, with white space between them. */
export function drawn(drawing: string, distinctLines = true): Puzzle {
  const rows = drawing.trim().split(/\s+/);
  const givens = [...rows.join('')].map((mark) => (mark === '.' ? null : (Number(mark) as Piece)));
  return { game: 'takuzu', width: rows[0].length, height: rows.length, givens, distinctLines };
}

/** A row such as `1=.x..` above empty ones, with `=` and `x` as its signs. */
export function rowWithSigns(row: string): Puzzle {
  const cells = row.replace(/[=x]/g, '');
  const signs = [...row.matchAll(/[=x]/g)].map(({ 0: mark, index }, before): Sign => ({
    cells: [index - before - 1, index - before],
    same: mark === '=',
  }));
  return { ...drawn(`${cells} ${`${'.'.repeat(cells.length)} `.repeat(3)}`, false), signs };
}

export function emptyPuzzle(width: number, height = width, distinctLines = true): Puzzle {
  return drawn(`${'.'.repeat(width)} `.repeat(height), distinctLines);
}

export function withPieces(grid: Grid, pieces: readonly Placement[]): Grid {
  const result = [...grid];
  for (const { cell, value } of pieces) result[cell] = value;
  return result;
}

export function stepsOf(puzzle: Puzzle, technique: Technique) {
  return findSteps(puzzle, { grid: puzzle.givens }, technique);
}

/** The steps of a technique in the first of these rows. Empty rows keep the others apart. */
export function firstRowSteps(technique: Technique, ...rows: string[]) {
  const puzzle = drawn(rows.map((row) => `${row} ${'.'.repeat(row.length)}`).join(' '));
  return stepsOf(puzzle, technique).filter(
    (step) => 'line' in step && step.line.direction === 'row' && step.line.index === 0,
  );
}

/** The first of these rows after every use of a technique in it. */
export function afterTechnique(technique: Technique, ...rows: string[]): string {
  const pieces = firstRowSteps(technique, ...rows).flatMap((step) => step.place);
  return withPieces(drawn(rows[0]).givens, pieces)
    .map((value) => value ?? '.')
    .join('');
}
