import type { Puzzle, Sign, Technique } from '@puzzles/games';
import type { ExplainOptions } from '@puzzles/hints/lazy';
import { diagramOf } from '../diagram';
import { exerciseOf } from '../exercise';
import type { PracticeWording } from '../wording';
import { workThrough, type WorkedExample } from '../worked-example';

/** A pattern that signs make in a line while their cells are still empty. */
export type SignPattern =
  'cross-and-last' | 'two-crosses' | 'equal-and-last' | 'equal-at-end' | 'equal-and-sides';

/** The site's guide describes exactly these rows. */
const PATTERNS: Record<SignPattern, { row: string; technique: Technique<'takuzu'> }> = {
  'cross-and-last': { row: '1 .x. 1 . .', technique: 'last-of-kind' },
  'two-crosses': { row: '1 .x. .x. .', technique: 'two-of-kind' },
  'equal-and-last': { row: '1 0 1 . .=.', technique: 'last-of-kind' },
  'equal-at-end': { row: '.=. . . . 1', technique: 'two-of-kind' },
  'equal-and-sides': { row: '1 . .=. . .', technique: 'two-of-kind' },
};

/** A square that is empty but for its top row, which is drawn with a sign or a space between each two cells. */
function puzzleWithRow(row: string): Puzzle<'takuzu'> {
  const size = (row.length + 1) / 2;
  const givens = Array.from({ length: size * size }, (_, cell) =>
    row[2 * cell] === '1' ? 1 : row[2 * cell] === '0' ? 0 : null,
  );
  const signs = [...row.matchAll(/[=x]/g)].map(({ 0: sign, index }): Sign => ({
    cells: [(index - 1) / 2, (index + 1) / 2],
    same: sign === '=',
  }));
  return { game: 'takuzu', width: size, height: size, givens, distinctLines: false, signs };
}

/** A worked example of each pattern, simplest first. Each is the top row of a 6×6 board that is otherwise empty. */
export function signPatterns(
  wording: PracticeWording,
  options: ExplainOptions = {},
): Record<SignPattern, WorkedExample<'takuzu'>> {
  const examples = Object.entries(PATTERNS).map(([id, { row, technique }]) => [
    id,
    workThrough(exerciseOf(diagramOf(puzzleWithRow(row)), technique), wording, options),
  ]);
  return Object.fromEntries(examples);
}
