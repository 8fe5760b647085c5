import type { Language } from '@puzzles/board/unstable';
import { catalogue } from '@puzzles/grid/internal';
import type { messages as english } from './locales/en';
import type { ScanMessages } from './scan/messages';

export type SolverMessages = typeof english;

/** All the words of the solver page, in one language. */
export interface SolverTexts {
  language: Language;
  words: SolverMessages;
  scanWords: ScanMessages;
}

export const loadSolverMessages = catalogue<SolverMessages>((locale) => import(`./locales/${locale}.ts`));
