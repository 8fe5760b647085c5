export { PuzzleError, type Locale, type PuzzleErrorCode, type Symbols } from '@puzzles/grid';
export { applyHint } from './apply-hint';
export type { AnyPosition, AnyPuzzle, Hint, HintPart, Placement, Technique } from './clue';
export type { AnalysisText } from './explain-analysis';
export type { ClueOptions } from './find-clue';
export { describeAnalysis, describeConflict, hint, locales, walkthrough, type HintOptions } from './hint';
