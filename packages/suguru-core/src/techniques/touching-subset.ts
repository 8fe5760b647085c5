import { bitCount } from '@puzzles/grid';
import type { Board } from '../board';
import type { Findings } from './findings';
import { fitsGroup } from './naked-subset';

function reportGroup(board: Board, findings: Findings, first: number, second: number, third: number): void {
  const { candidates } = board;
  const digits = candidates[first] | candidates[second] | candidates[third];
  findings.group(digits, first, second, third);
  const seen = board.seen[first];
  for (let i = 0; i < seen.length; i++) {
    const cell = seen[i];
    if (candidates[cell] & digits && board.see(cell, second) && board.see(cell, third)) {
      findings.strike(cell, digits);
    }
  }
}

/**
 * Two (three) cells that all touch have two (three) candidates between them, so they use those up:
 * each cell that sees them all loses those candidates.
 */
export function findTouchingSubsets(board: Board, region: number, findings: Findings, size: 2 | 3): void {
  const { candidates } = board;
  for (const first of board.regionCells[region]) {
    if (!fitsGroup(candidates[first], size)) continue;
    const around = board.touching[first];
    for (let i = 0; i < around.length; i++) {
      const second = around[i];
      const both = candidates[first] | candidates[second];
      if (!fitsGroup(candidates[second], size) || bitCount(both) > size) continue;
      if (size === 2) {
        reportGroup(board, findings, first, second, second);
        continue;
      }
      for (let j = i + 1; j < around.length; j++) {
        const third = around[j];
        if (!fitsGroup(candidates[third], size) || bitCount(both | candidates[third]) !== size) continue;
        if (board.touch(second, third)) reportGroup(board, findings, first, second, third);
      }
    }
  }
}
