import { catalogue } from '@puzzles/grid/internal';
import type { messages as english } from './locales/en';

/** The words of the embed page. */
export type EmbedMessages = typeof english;

/** Downloads them in one language. */
export const loadEmbedMessages = catalogue<EmbedMessages>((locale) => import(`./locales/${locale}.ts`));
