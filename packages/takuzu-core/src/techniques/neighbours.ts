import { lowestBit } from '@puzzles/grid/internal';
import { WORD_STEP, type Board, type LineMask } from '../board';
import { opposite, PIECES } from '../puzzle';
import type { NeighbourStep } from '../step';

/** What `pair` and `gap` have in common: two alike, and the cells that would make them three. */
export interface NeighbourRule {
  technique: NeighbourStep['technique'];
  /** How far apart the two alike stand. */
  distance: number;
  /** The cells that must differ from `same`. */
  forces(same: LineMask): LineMask;
}

/** One step for every two alike in a line that force an empty cell. */
export function neighbourSteps(board: Board, line: number, rule: NeighbourRule): NeighbourStep[] {
  const { technique, distance, forces } = rule;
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
        // A pair where two words overlap has one end in each.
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
