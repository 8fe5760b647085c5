import type { Board } from '../board';
import type { Piece } from '../puzzle';
import { conflictsInLine, twinConflict } from '../rules';
import type { Conflict, Link, WhatIfStep } from '../step';
import { gapSteps } from './gap';
import { countSteps } from './line-count';
import { pairSteps } from './pair';

/** The rules that the piece in `cell` has just broken. A longer run counts as each three in it. */
function deadEndsAt(board: Board, cell: number): Conflict[] {
  const found: Conflict[] = [];
  for (const line of [board.rowOf(cell), board.columnOf(cell)]) {
    for (const conflict of conflictsInLine(board, board.cells, board.toLine(line))) {
      const { rule, cells } = conflict;
      if (rule !== 'triple') found.push(conflict);
      else
        for (let end = 3; end <= cells.length; end++)
          found.push({ ...conflict, cells: cells.slice(end - 3, end) });
    }
    const twin = board.emptyCount(line) === 0 ? board.findTwin(line) : -1;
    if (twin >= 0) found.push(twinConflict(board, [board.toLine(line), board.toLine(twin)]));
  }
  return found;
}

/** Every reason why the empty `cell` must take `value`. */
function linksTo(board: Board, cell: number, value: Piece): Link[] {
  const links: Link[] = [];
  for (const stepsIn of [pairSteps, gapSteps, countSteps]) {
    for (const crossing of [board.rowOf(cell), board.columnOf(cell)]) {
      for (const { technique, line, cells, place } of stepsIn(board, crossing)) {
        const forcesIt = place.some((piece) => piece.cell === cell && piece.value === value);
        if (forcesIt) links.push({ cell, value, technique, line, cells });
      }
    }
  }
  return links;
}

/**
 * Works back from the broken rule at the end of the trail to the supposition at `start`, taking
 * pieces back as it goes and keeping only those that the dead end depends on. Gives `null` if those
 * are more than `longest`, or if the supposition is not to blame.
 */
export function traceChain(
  board: Board,
  start: number,
  longest: number,
): Pick<WhatIfStep, 'chain' | 'deadEnd'> | null {
  const supposed = board.trail[start];
  const unused = new Set(board.trail.subarray(start + 1, board.filled));
  const forcedCount = unused.size;
  let blamed = false;

  /** Picks the reason that draws the fewest further pieces into the chain, and draws them in. */
  function lean<Reason extends { cells: number[] }>(reasons: Reason[]): Reason {
    const cost = ({ cells }: Reason): number => cells.filter((cell) => unused.has(cell)).length;
    const reason = reasons.reduce((best, other) => (cost(other) < cost(best) ? other : best));
    for (const cell of reason.cells) unused.delete(cell);
    blamed ||= reason.cells.includes(supposed);
    return reason;
  }

  const deadEnd = lean(deadEndsAt(board, board.trail[board.filled - 1]));
  const chain: Link[] = [];
  while (forcedCount - unused.size <= longest) {
    if (board.filled === start + 1) return blamed ? { chain: chain.reverse(), deadEnd } : null;
    const cell = board.trail[board.filled - 1];
    const value = board.cells[cell] as Piece;
    board.undoTo(board.filled - 1);
    if (!unused.has(cell)) chain.push(lean(linksTo(board, cell, value)));
  }
  return null;
}
