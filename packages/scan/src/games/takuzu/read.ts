import type { Puzzle } from '@puzzles/games';
import type { FlatBoard } from '../../flat-board';
import type { Cell } from '../../marks/cell';
import type { Reading } from '../../reading/reading';
import { EMPTY, kindsIn } from './grouping';
import { misfitOf } from './misfit';
import { withoutOutlines } from './outlines';
import { readPieces, withHiddenInDoubt } from './pieces';
import { underEachRuleSet } from './rule-sets';
import { stoodUp } from './sideways';
import { NO_SIGN, readSigns, SAME } from './signs';

/**
 * Reads a board as a Takuzu, or gives `null` if it has neither pieces nor signs. The questions are each cell's
 * (empty, 0 or 1), and then those of the edges that may bear a sign (none, = or ×).
 */
export function readTakuzu(board: FlatBoard, cellsAsSeen: readonly Cell[]): Reading | null {
  const cells = stoodUp(board, withoutOutlines(cellsAsSeen));
  const { columns: width, rows: height } = board;
  const pieces = readPieces(board, cells);
  const edges = readSigns(board);
  const signed = edges.filter(({ costs }) => costs[NO_SIGN] > 0).map((edge) => edge.cells);
  if (signed.length === 0 && kindsIn(pieces) === 0) return null;

  const puzzlesOf = (answers: readonly number[]): Puzzle[] => {
    const givens = cells.map((_, cell) => (answers[cell] === EMPTY ? null : answers[cell] === 1 ? 0 : 1));
    const signs = edges.flatMap(({ cells: [first, second] }, edge) => {
      const answer = answers[cells.length + edge];
      return answer === NO_SIGN ? [] : [{ cells: [first, second] as const, same: answer === SAME }];
    });
    return underEachRuleSet({ game: 'takuzu', width, height, givens, ...(signs.length > 0 && { signs }) });
  };
  return {
    misfit: misfitOf(pieces, signed, cells, width),
    questions: [...withHiddenInDoubt(pieces).map((costs, cell) => ({ cells: [cell], costs })), ...edges],
    doubts: [...cells.keys()].filter((cell) => cells[cell].doubted),
    puzzlesOf,
  };
}
