import { catalogue } from '@puzzles/grid/internal';
import type { messages as english } from './locales/en';

export type StatsMessages = typeof english;

export const loadStatsMessages = catalogue<StatsMessages>((locale) => import(`./locales/${locale}.ts`));
