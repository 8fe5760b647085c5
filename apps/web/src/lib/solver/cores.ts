import type { GameName, Level } from '@puzzles/grid';
import type { Deduced } from '@puzzles/grid/internal';
import type { AnyPuzzle, Grid } from '@puzzles/play';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';

/** The verbs that both engines have. Each is only ever handed puzzles of its own game. */
interface Core {
  countSolutions(puzzle: AnyPuzzle, options?: suguru.CountOptions): suguru.Count;
  grade(puzzle: AnyPuzzle): Level | null;
  solve(puzzle: AnyPuzzle): Deduced<Grid>;
  encode(puzzle: AnyPuzzle): string;
  puzzleNumber(puzzle: AnyPuzzle): number;
}

export const CORES: Readonly<Record<GameName, Core>> = { takuzu, suguru };
