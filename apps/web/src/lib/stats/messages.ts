import { catalogue } from '@puzzles/grid/internal';
import type { messages as english } from './locales/en';

/** The words of the statistics page. */
export type StatsMessages = typeof english;

/** Downloads them in one language. */
export const loadStatsMessages = catalogue<StatsMessages>((locale) => import(`./locales/${locale}.ts`));
