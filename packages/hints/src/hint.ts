import type { Analysis, Conflict, Puzzle } from '@puzzles/games';
import { LOCALES, type GameName, type Locale } from '@puzzles/grid';
import { checkOptionNames, localeOption, symbolsOption } from '@puzzles/grid/internal';
import type { AnyPosition, AnyPuzzle, Hint } from './clue';
import { explain, type ExplainOptions } from './explain';
import { explainAnalysis, explainConflict, type AnalysisText } from './explain-analysis';
import { findClue, findClues, type ClueOptions } from './find-clue';
import { messages as de } from './locales/de';
import { messages as en } from './locales/en';
import { messages as es } from './locales/es';
import { messages as fr } from './locales/fr';
import { messages as nl } from './locales/nl';
import { messages as ptBR } from './locales/pt-BR';
import { messages as ptPT } from './locales/pt-PT';
import type { Wording } from './wording';

/** How hints are worded. */
export interface HintOptions extends ExplainOptions {
  /** One of `locales`, or a tag close to one, such as `de-AT`. English by default. */
  locale?: string;
}

/** Every supported language. */
export const locales: readonly Locale[] = LOCALES;

const WORDINGS: Record<Locale, Wording> = { en, 'pt-BR': ptBR, 'pt-PT': ptPT, es, fr, de, nl };

/** The last two arguments of an `explain` function. They are checked before any solving begins. */
function wordingFor(options: HintOptions, ...otherNames: string[]): [Wording, ExplainOptions] {
  checkOptionNames(options, ['locale', 'symbols', ...otherNames]);
  return [WORDINGS[localeOption(options.locale)], { symbols: symbolsOption(options.symbols) }];
}

/**
 * What to do next and why: a mistake, else a lost note, else the simplest step.
 * @throws `NOT_UNIQUE` unless the puzzle has exactly one solution, or `GAVE_UP` if that stays undecided.
 */
export function hint(
  puzzle: AnyPuzzle,
  position: AnyPosition,
  options: HintOptions & ClueOptions = {},
): Hint {
  const wording = wordingFor(options, 'near');
  return explain(puzzle, findClue(puzzle, position, { near: options.near }), ...wording);
}

/**
 * Every hint from the givens to the solution. Their texts cite each other as steps numbered from 1.
 * @throws As `hint` does.
 */
export function walkthrough(puzzle: AnyPuzzle, options: HintOptions = {}): Hint[] {
  const wording = wordingFor(options);
  return findClues(puzzle).map((clue) => explain(puzzle, clue, ...wording));
}

/** The result of `analyse` in words: the verdict, where and why, and each repair. */
export function describeAnalysis<Game extends GameName>(
  puzzle: Puzzle<Game>,
  analysis: Analysis<NoInfer<Game>>,
  options: HintOptions = {},
): AnalysisText {
  return explainAnalysis(puzzle, analysis, ...wordingFor(options));
}

/** One result of `conflicts` as a sentence. */
export function describeConflict<Game extends GameName>(
  puzzle: Puzzle<Game>,
  conflict: Conflict<Game>,
  options: HintOptions = {},
): string {
  return explainConflict(puzzle, conflict, ...wordingFor(options));
}
