import { EMPTY, type Board } from '../board';
import { opposite, PIECES, type Piece } from '../puzzle';
import type { WhatIfStep } from '../step';
import { ALL_ROUNDS, followBasics } from './basics';
import { traceChain } from './chain';

/**
 * Supposes a piece and follows the basics from `from` on the trail: does that break a rule?
 * The pieces stay on the board for the caller to read or take back.
 */
export function meetsDeadEnd(board: Board, cell: number, kind: Piece, from: number, rounds: number): boolean {
  return !(board.place(cell, kind) && followBasics(board, from, rounds));
}

function whatIfStep(
  board: Board,
  cell: number,
  kind: Piece,
  from: number,
  longest: number,
): WhatIfStep | null {
  const start = board.filled;
  // A piece of the nth round hangs on at least n links, so later rounds cannot give a short enough chain.
  const traced = meetsDeadEnd(board, cell, kind, from, longest) ? traceChain(board, start, longest) : null;
  board.undoTo(start);
  if (!traced) return null;
  const place = [{ cell, value: opposite(kind) }];
  return { technique: 'what-if', place, suppose: { cell, value: kind }, ...traced };
}

/** Every supposition that meets a dead end, on any board that obeys the rules. */
export function whatIfSteps(board: Board): WhatIfStep[] {
  return [...board.cells].flatMap((value, cell) =>
    value === EMPTY ? PIECES.flatMap((kind) => whatIfStep(board, cell, kind, 0, ALL_ROUNDS) ?? []) : [],
  );
}

/**
 * The first what-if with the shortest chain, on a board where the basics have nothing left to say.
 * A known `solution` saves supposing the true pieces, and does not change the answer.
 */
export function shortestWhatIf(board: Board, solution?: Uint8Array): WhatIfStep | null {
  let best: WhatIfStep | null = null;
  for (let cell = 0; cell < board.cells.length; cell++) {
    if (board.cells[cell] !== EMPTY) continue;
    for (const kind of PIECES) {
      if (solution?.[cell] === kind) continue;
      const longest: number = best ? best.chain.length - 1 : ALL_ROUNDS;
      best = whatIfStep(board, cell, kind, board.filled, longest) ?? best;
    }
  }
  return best;
}
