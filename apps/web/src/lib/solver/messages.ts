import { catalogue } from '@puzzles/grid/internal';
import type { messages as english } from './locales/en';

export type SolverMessages = typeof english;

export const loadSolverMessages = catalogue<SolverMessages>((locale) => import(`./locales/${locale}.ts`));
