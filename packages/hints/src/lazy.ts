export { PuzzleError, type Locale, type PuzzleErrorCode, type Symbols } from '@puzzles/grid';
export { applyHint } from './apply-hint';
export type { AnyPosition, AnyPuzzle, AnyStep, Clue, Hint, HintPart, Placement, Technique } from './clue';
export { explain, techniqueName, type ExplainOptions } from './explain';
export { explainAnalysis, explainConflict, type AnalysisText } from './explain-analysis';
export { clueOfStep, findClue, findClues, findCluesFrom, type ClueOptions } from './find-clue';
export { loadWording } from './load-wording';
export type { Wording } from './wording';
