// Describes a what-if as a step, with only those forced pieces that its dead end depends on.
import type { Bitboard } from '../bitboard';
import { opposite, PIECES, type Piece } from '../puzzle';
import { brokenSigns, conflictsInLine, twinConflict } from '../rules';
import type { Conflict, Link, Placement, WhatIfStep } from '../step';
import { ALL_ROUNDS } from '../techniques/basics';
import { meetsDeadEnd } from '../techniques/what-if';
import { countSteps, equalPairSteps, gapSteps, pairSteps, signSteps } from './basics';

/**
 * The rules that the piece in `cell` has just broken. A run of more than three gives a dead end for each
 * three in it.
 */
export function deadEndsAt(board: Bitboard, cell: number): Conflict[] {
  const found: Conflict[] = [];
  for (const line of [board.rowOf(cell), board.columnOf(cell)]) {
    for (const conflict of conflictsInLine(board, board.cells, board.toLine(line))) {
      const { rule, cells } = conflict;
      if (rule !== 'triple') found.push(conflict);
      else
        for (let end = 3; end <= cells.length; end++)
          found.push({ ...conflict, cells: cells.slice(end - 3, end) });
    }
    found.push(...brokenSigns(board, board.cells, board.signsIn[line]));
    const twin = board.emptyCount(line) === 0 ? board.findTwin(line) : -1;
    if (twin >= 0) found.push(twinConflict(board, [board.toLine(line), board.toLine(twin)]));
  }
  return found;
}

/** Every reason why the empty `cell` must take `value`. */
function linksTo(board: Bitboard, cell: number, value: Piece): Link[] {
  const links: Link[] = [];
  const bySigns = board.signsAt[cell] > 0 ? [signSteps, equalPairSteps] : [];
  for (const stepsIn of [pairSteps, gapSteps, ...bySigns, countSteps]) {
    for (const crossing of [board.rowOf(cell), board.columnOf(cell)]) {
      for (const step of stepsIn(board, crossing)) {
        const { technique, line, cells, place } = step;
        const forcesIt = place.some((piece) => piece.cell === cell && piece.value === value);
        if (forcesIt)
          links.push({ cell, value, technique, line, cells, ...('signs' in step && { signs: step.signs }) });
      }
    }
  }
  return links;
}

/**
 * Works back from the broken rule at the end of the trail to the supposition at `start`, taking
 * pieces back as it goes and keeping only those that the dead end depends on. Gives `null` if those
 * are more than `longest`, or if the dead end does not depend on the supposition.
 */
function traceChain(
  board: Bitboard,
  start: number,
  longest: number,
): Pick<WhatIfStep, 'chain' | 'deadEnd'> | null {
  const supposed = board.trail[start];
  const unused = new Set(board.trail.subarray(start + 1, board.filledCount));
  const forcedCount = unused.size;
  let usesSupposition = false;

  /** Picks the reason that adds the fewest pieces to the chain, and marks those pieces as used. */
  function takeShortest<Reason extends { cells: number[] }>(reasons: Reason[]): Reason {
    const cost = ({ cells }: Reason): number => cells.filter((cell) => unused.has(cell)).length;
    const reason = reasons.reduce((best, other) => (cost(other) < cost(best) ? other : best));
    for (const cell of reason.cells) unused.delete(cell);
    usesSupposition ||= reason.cells.includes(supposed);
    return reason;
  }

  const deadEnd = takeShortest(deadEndsAt(board, board.trail[board.filledCount - 1]));
  const chain: Link[] = [];
  while (forcedCount - unused.size <= longest) {
    if (board.filledCount === start + 1) return usesSupposition ? { chain: chain.reverse(), deadEnd } : null;
    const cell = board.trail[board.filledCount - 1];
    const value = board.cells[cell] as Piece;
    board.undoTo(board.filledCount - 1);
    if (!unused.has(cell)) chain.push(takeShortest(linksTo(board, cell, value)));
  }
  return null;
}

function whatIfStep(
  board: Bitboard,
  cell: number,
  kind: Piece,
  from: number,
  longest: number,
): WhatIfStep | null {
  const start = board.filledCount;
  // A piece placed in round n depends on at least n links, so `longest` also limits the rounds.
  const traced = meetsDeadEnd(board, cell, kind, from, longest) ? traceChain(board, start, longest) : null;
  board.undoTo(start);
  if (!traced) return null;
  const place = [{ cell, value: opposite(kind) }];
  return { technique: 'what-if', place, suppose: { cell, value: kind }, ...traced };
}

/**
 * Both kinds in every empty cell, in reading order. A known `solution` leaves out its own pieces. That only saves
 * time, since a true piece never leads to a dead end.
 */
export function suppositions(board: Bitboard, solution?: ArrayLike<number>): Placement[] {
  const pieces: Placement[] = [];
  for (const cell of board.emptyCells()) {
    for (const value of PIECES) if (solution?.[cell] !== value) pieces.push({ cell, value });
  }
  return pieces;
}

/** Every supposition that meets a dead end, on any board that obeys the rules. */
export function whatIfSteps(board: Bitboard): WhatIfStep[] {
  return suppositions(board).flatMap(
    ({ cell, value }) => whatIfStep(board, cell, value, 0, ALL_ROUNDS) ?? [],
  );
}

/** The first what-if with the shortest chain, of those for `tries`, on a board where the basics find nothing more. */
export function shortestWhatIf(board: Bitboard, tries = suppositions(board)): WhatIfStep | null {
  let best: WhatIfStep | null = null;
  for (const { cell, value } of tries) {
    const longest: number = best ? best.chain.length - 1 : ALL_ROUNDS;
    best = whatIfStep(board, cell, value, board.filledCount, longest) ?? best;
  }
  return best;
}
