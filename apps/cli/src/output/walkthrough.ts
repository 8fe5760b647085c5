// A walkthrough as text: its numbered steps, with the board now and then.
import type { Puzzle, Sign } from '@puzzles/games';
import type { Hint } from '@puzzles/hints';
import { drawBoard, type DrawOptions } from './drawing';

/** How a walkthrough is written. */
export interface WalkthroughOptions extends DrawOptions {
  /** The width at which to break long steps. Without it, each step is one line. */
  columns?: number;
}

/** The board is drawn again after this share of its empty cells is filled, but not for fewer cells than this. */
const BETWEEN_BOARDS = { share: 1 / 5, fewest: 12 };

/** Starts with `label`, and breaks the text at spaces into lines that are indented as far. */
function hanging(label: string, text: string, columns = Infinity): string {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.length - 1;
    if (last >= 0 && label.length + lines[last].length + 1 + word.length < columns) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return label + lines.join(`\n${' '.repeat(label.length)}`);
}

/** The givens, the steps and the solution. The steps are numbered from 1, as their texts cite each other. */
export function writeWalkthrough(
  puzzle: Puzzle,
  hints: readonly Hint[],
  options: WalkthroughOptions,
): string {
  const grid: (number | null)[] = [...puzzle.givens];
  let empty = grid.filter((value) => value === null).length;
  const interval = Math.max(BETWEEN_BOARDS.fewest, empty * BETWEEN_BOARDS.share);
  const digits = String(hints.length).length;
  const blocks: string[] = [];
  let before = [...grid];
  let lines: string[] = [];
  let lit: Sign[] = [];
  let placed = 0;

  /** A board is drawn only once the steps under it are known, since it lights up the signs that they use. */
  function endPassage(): void {
    blocks.push(drawBoard(puzzle, before, { ...options, lit }));
    if (lines.length > 0) blocks.push(lines.join('\n'));
    [before, lines, lit, placed] = [[...grid], [], [], 0];
  }

  for (const [index, { kind, title, text, suppose, place, signs = [] }] of hints.entries()) {
    // A what-if is hard to follow without the board that it starts from.
    const needsBoard = Boolean(suppose) || kind === 'stuck';
    if (needsBoard ? placed > 0 : placed >= interval && empty >= interval / 2) endPassage();
    lines.push(hanging(`${String(index + 1).padStart(digits)}. `, `[${title}] ${text}`, options.columns));
    for (const { cell, value } of place) grid[cell] = value;
    lit.push(...signs);
    placed += place.length;
    empty -= place.length;
  }
  endPassage();
  return [...blocks, drawBoard(puzzle, grid, options)].join('\n\n');
}
