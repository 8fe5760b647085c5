// Finds and describes a line that no way of filling it can finish.
import { cellsOfLine } from '@puzzles/grid/internal';
import { Bitboard } from '../bitboard';
import type { Grid, Puzzle } from '../puzzle';
import type { UnfinishableLine } from '../step';
import { Completions } from '../techniques/completions';
import { neededFacts } from './find';

/** Describes a line that cannot be finished, with the twins and signs that this depends on. */
export function unfinishableLine(board: Bitboard, completions: Completions, index: number): UnfinishableLine {
  const line = board.toLine(index);
  completions.select(index, true);
  const facts = neededFacts(board, completions, index, () => !completions.analyse());
  return { rule: 'unfinishable', cells: cellsOfLine(board, line), line, ...facts };
}

/** The first line of a grid that cannot be finished even if it may copy another. */
export function unfinishableLineIn(puzzle: Puzzle, grid: Grid): UnfinishableLine | null {
  const board = new Bitboard({ ...puzzle, distinctLines: false });
  const completions = new Completions(board);
  board.load(grid);
  for (let line = 0; line < board.lineCount; line++) {
    completions.select(line, false);
    if (!completions.analyse()) return unfinishableLine(board, completions, line);
  }
  return null;
}
