// Only for prerendering: a page gets these words as its data, so no game has to download them.
import { catalogue } from '@puzzles/grid/internal';
import type { messages as english } from './locales/en';

/** The words that present the site and each game, on the home page and to search engines. */
export type HomeMessages = typeof english;

/** Loads them in one language. */
export const loadHomeMessages = catalogue<HomeMessages>((locale) => import(`./locales/${locale}.ts`));
