// Describes the easy techniques as steps.
import { cellsOfLine, lowestBit } from '@puzzles/grid/internal';
import { EMPTY, WORD_STEP, type Bitboard, type LineMask } from '../bitboard';
import { opposite, PIECES, type Piece } from '../puzzle';
import type { Sign } from '../signs';
import type { CountStep, NeighbourStep, SignStep } from '../step';
import { pairEnds, gaps } from '../techniques/basics';

/**
 * One step for every two equal pieces that are `distance` apart and force an empty cell. `forces` gives the
 * cells that they force.
 */
function neighbourSteps(
  board: Bitboard,
  line: number,
  technique: NeighbourStep['technique'],
  distance: number,
  forces: (same: LineMask) => LineMask,
): NeighbourStep[] {
  const steps: NeighbourStep[] = [];
  for (const kind of PIECES) {
    for (let word = 0; word < board.words; word++) {
      const same = board.mask(line, kind, word);
      for (let firsts = same & (same >>> distance); firsts !== 0; firsts &= firsts - 1) {
        const first = lowestBit(firsts);
        let forced = forces((1 | (1 << distance)) << first) & board.emptyMask(line, word);
        if (forced === 0) continue;
        const start = word * WORD_STEP;
        const cells = [board.cellAt(line, start + first), board.cellAt(line, start + first + distance)];
        // Where a long line's two words overlap, a pair is found in both, and must still make one step.
        let step = steps.find((earlier) => earlier.cells[0] === cells[0]);
        if (!step) steps.push((step = { technique, line: board.toLine(line), kind, cells, place: [] }));
        for (; forced !== 0; forced &= forced - 1) {
          step.place.push({ cell: board.cellAt(line, start + lowestBit(forced)), value: opposite(kind) });
        }
      }
    }
  }
  return steps;
}

/** Every pair in a line that has an empty end. */
export function pairSteps(board: Bitboard, line: number): NeighbourStep[] {
  return neighbourSteps(board, line, 'pair', 1, pairEnds);
}

/** Every empty gap in a line. */
export function gapSteps(board: Bitboard, line: number): NeighbourStep[] {
  return neighbourSteps(board, line, 'gap', 2, gaps);
}

/** The step from the piece in `cell`, by a sign, to the empty `cells`. */
function stepBySign(
  board: Bitboard,
  technique: SignStep['technique'],
  sign: Sign,
  cell: number,
  cells: readonly number[],
): SignStep {
  const kind = board.cells[cell] as Piece;
  const value = technique === 'sign' && sign.same ? kind : opposite(kind);
  const place = cells.map((other) => ({ cell: other, value }));
  return { technique, line: board.toLine(board.lineOf(sign)), kind, cells: [cell], signs: [sign], place };
}

/** Every sign in a line that has a piece on just one side. */
export function signSteps(board: Bitboard, line: number): SignStep[] {
  const steps: SignStep[] = [];
  for (const sign of board.signsIn[line]) {
    const [from, to] = board.cells[sign.cells[0]] === EMPTY ? [sign.cells[1], sign.cells[0]] : sign.cells;
    if (board.cells[from] !== EMPTY && board.cells[to] === EMPTY)
      steps.push(stepBySign(board, 'sign', sign, from, [to]));
  }
  return steps;
}

/** Every piece in a line that stands next to two empty cells joined by `=`. */
export function equalPairSteps(board: Bitboard, line: number): SignStep[] {
  const steps: SignStep[] = [];
  for (const sign of board.signsIn[line]) {
    const [low, high] = sign.cells;
    if (!sign.same || board.cells[low] !== EMPTY || board.cells[high] !== EMPTY) continue;
    for (const cell of [2 * low - high, 2 * high - low]) {
      const isInLine = cell >= board.cellAt(line, 0) && cell <= board.cellAt(line, board.lengthOf(line) - 1);
      if (isInLine && board.cells[cell] !== EMPTY)
        steps.push(stepBySign(board, 'equal-pair', sign, cell, sign.cells));
    }
  }
  return steps;
}

/** The `count` step of a line, if it has one. */
export function countSteps(board: Bitboard, line: number): CountStep[] {
  const kind = PIECES.find((piece) => board.room(line, piece) === 0);
  if (kind === undefined || board.emptyCount(line) === 0) return [];
  const named = board.toLine(line);
  const all = cellsOfLine(board, named);
  const cells = all.filter((cell) => board.cells[cell] === kind);
  const place = all
    .filter((cell) => board.cells[cell] === EMPTY)
    .map((cell) => ({ cell, value: opposite(kind) }));
  return [{ technique: 'count', line: named, kind, cells, place }];
}
