import { suitsExtraDisc } from '@puzzles/grid/internal';
import { checkPuzzle } from '@puzzles/takuzu-core';
import { unfinishableLineIn } from '@puzzles/takuzu-core/internal';
import type { GameAnalyser, Repair } from '../analysis/types';
import { replaceSign, withExtraRules } from './extra-rules';

/** What can be wrong with a Takuzu. */
export const takuzuAnalyser: GameAnalyser<'takuzu'> = {
  findMalformation(puzzle) {
    checkPuzzle(puzzle);
    return null;
  },
  findDeadEnd(puzzle, { grid, steps }) {
    const found = unfinishableLineIn(puzzle, grid);
    if (!found) return null;
    const { line, cells, signs } = found;
    return {
      reason: { kind: 'no-completion', line, ...(signs && { signs }), grid, deduced: steps.length > 0 },
      cells,
    };
  },
  valuesAt: () => [0, 1],
  underOtherRules: (puzzle) => [
    ...(puzzle.extraDisc || suitsExtraDisc(puzzle)
      ? [withExtraRules(puzzle, puzzle.signs, !puzzle.extraDisc)]
      : []),
    { ...puzzle, distinctLines: !puzzle.distinctLines },
  ],
  layoutChangesAt: (puzzle, cell) =>
    (puzzle.signs ?? [])
      .filter(({ cells }) => cells[0] === cell)
      .flatMap(({ cells, same }) =>
        [!same, null].map((other): Repair<'takuzu'> => ({
          change: 'sign',
          cells: [...cells],
          puzzle: replaceSign(puzzle, cells, other),
        })),
      ),
  repairBudget: 60_000_000,
  layoutPenalty: () => 0,
};
