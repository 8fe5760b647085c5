import { catalogue } from '@puzzles/grid/internal';
import type { messages as english } from './locales/en';

export type LearnMessages = typeof english;

export const loadLearnMessages = catalogue<LearnMessages>((locale) => import(`./locales/${locale}.ts`));
