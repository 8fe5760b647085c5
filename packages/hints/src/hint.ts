import { LOCALES, type Locale } from '@puzzles/grid';
import { checkOptionNames, localeOption, symbolsOption } from '@puzzles/grid/internal';
import type { Clue, Hint } from './clue';
import { explain, type ExplainOptions } from './explain';
import { findClue, findClues } from './find-clue';
import type { AnyPosition, AnyPuzzle } from './games';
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

function explainer(puzzle: AnyPuzzle, options: HintOptions): (clue: Clue) => Hint {
  checkOptionNames(options, ['locale', 'symbols']);
  const wording = WORDINGS[localeOption(options.locale)];
  const symbols = symbolsOption(options.symbols);
  return (clue) => explain(puzzle, clue, wording, { symbols });
}

/**
 * What to do next and why: a mistake, else a lost note, else the simplest step.
 * @throws `NOT_UNIQUE` unless the puzzle has exactly one solution, or `GAVE_UP` if that stays undecided.
 */
export function hint(puzzle: AnyPuzzle, position: AnyPosition, options: HintOptions = {}): Hint {
  return explainer(puzzle, options)(findClue(puzzle, position));
}

/**
 * Every hint from the givens to the solution. If the techniques cannot get there, the last is `stuck`.
 * @throws As `hint` does.
 */
export function walkthrough(puzzle: AnyPuzzle, options: HintOptions = {}): Hint[] {
  const inWords = explainer(puzzle, options);
  return findClues(puzzle).map(inWords);
}
