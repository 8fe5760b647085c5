import { parseEither, type GameName, type Level, type Seed } from '@puzzles/grid';
import type { Deduced } from '@puzzles/grid/internal';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';

/** A puzzle of either game. */
export type Puzzle = takuzu.Puzzle | suguru.Puzzle;

/** The cells of either game's board. */
export type Grid = suguru.Grid;

/** A form of either game. */
export type Form = takuzu.Form | suguru.Form;

/** The options of either generator. */
export type GenerateOptions = takuzu.GenerateOptions & suguru.GenerateOptions;

/** The verbs that both cores have. Each is only ever handed puzzles of its own game. */
interface Core {
  generate(options: GenerateOptions): { puzzle: Puzzle; solution: Grid; level: Level; seed: Seed };
  grade(puzzle: Puzzle): Level | null;
  solve(puzzle: Puzzle): Deduced<Grid>;
  countSolutions(puzzle: Puzzle, options?: takuzu.CountOptions): suguru.Count;
  conflicts(puzzle: Puzzle, grid: Grid): { cells: number[] }[];
  parse(text: string, options: takuzu.ParseOptions): Puzzle;
  format(puzzle: Puzzle, form?: Form): string;
}

/** Each game's engine. */
export const CORES: Record<GameName, Core> = { takuzu, suguru };

/** The forms that each game can be written in. */
export const FORMS: Record<GameName, readonly Form[]> = {
  takuzu: ['text', 'json', 'code', 'unruly'],
  suguru: ['text', 'json', 'code', 'seismic', 'puzzlink'],
};

/** The flags that say how to read a puzzle. */
export interface Reading {
  game?: GameName;
  empty?: takuzu.ParseOptions['empty'];
  repeatLines?: boolean;
}

/** Reads one puzzle of the game named, or else of either. */
export function readPuzzle(text: string, { game, empty, repeatLines }: Reading): Puzzle {
  const puzzle = game
    ? CORES[game].parse(text, { empty })
    : parseEither(text, { takuzu: (grid) => takuzu.parse(grid, { empty }), suguru: suguru.parse });
  return repeatLines && puzzle.game === 'takuzu' ? { ...puzzle, distinctLines: false } : puzzle;
}
