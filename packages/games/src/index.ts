export { LEVELS, PuzzleError, STARS } from '@puzzles/grid';
export { dailyLevel, GAME_NAMES } from '@puzzles/grid/internal';
export type {
  CountOptions,
  GameName,
  Level,
  PuzzleErrorCode,
  Rating,
  Seed,
  SolveOptions,
  Stars,
  Symmetry,
} from '@puzzles/grid';
export type { Conflict, Count, DeepSolved, DeepStep, Form, Generated, GenerateOptions, Grid } from './types';
export type { DailyOptions, Position, Puzzle, Solved, Step, Technique, Transform } from './types';
export type { Sign } from '@puzzles/takuzu-core';
export { LayoutError, type LayoutFault } from '@puzzles/suguru-core';

export { analyse, type AnalyseOptions } from './analysis/analyse';
export type { Analysis, Reason, Repair } from './analysis/types';
export { decode, encode, puzzleNumber } from './code';
export { countSolutions, prove, type Proved } from './count';
export { blankPuzzle, withGiven, withGivens, withRegion, withSign, withSize } from './edit';
export { rate } from './rate';
export { checkPosition, checkPuzzle, conflicts, isSolved } from './rules';
export { findSteps, grade, nextStep, solve, techniquesOf } from './solve';
export { transform } from './transform';

export { daily, generate } from './generate';
export { risingSeries, type RisingOptions } from './series/rising';
export { series } from './series/series';
export type { SeriesOptions } from './series/tracker';

export { decodeText } from './text/decode';
export { format, parse, parseReadings, type ParseOptions } from './text/forms';
export { parseAll, parseStream, type Chunks, type ParsedEntry } from './text/many';
