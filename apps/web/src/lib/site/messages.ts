import { catalogue } from '@puzzles/grid/internal';
import type { messages as english } from './locales/en';

/** The words of the header, the footer, the lists of games and the daily pages. */
export type SiteMessages = typeof english;

/** Downloads them in one language. */
export const loadSiteMessages = catalogue<SiteMessages>((locale) => import(`./locales/${locale}.ts`));
