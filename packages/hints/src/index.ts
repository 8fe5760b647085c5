export { PuzzleError, type Locale, type PuzzleErrorCode, type Symbols } from '@puzzles/grid';
export { applyHint } from './apply-hint';
export type { Hint, Placement } from './clue';
export type { AnyPosition, AnyPuzzle, Technique } from './games';
export { hint, locales, walkthrough, type HintOptions } from './hint';
