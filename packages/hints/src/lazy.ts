export { PuzzleError, type Locale, type PuzzleErrorCode, type Symbols } from '@puzzles/grid';
export { applyHint } from './apply-hint';
export type { Clue, Hint, Placement } from './clue';
export { explain, techniqueName, type ExplainOptions } from './explain';
export { clueOfStep, findClue, findClues } from './find-clue';
export type { AnyPosition, AnyPuzzle, AnyStep, Technique } from './games';
export { loadWording } from './load-wording';
export type { Wording } from './wording';
