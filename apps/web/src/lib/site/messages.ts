import { catalogue } from '@puzzles/grid/internal';
import type { messages as english } from './locales/en';

/** The words of the header, the footer, and the home and daily pages. */
export type SiteMessages = typeof english;

/** Downloads them in one language. */
export const loadSiteMessages = catalogue<SiteMessages>((locale) => import(`./locales/${locale}.ts`));
