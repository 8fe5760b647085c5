import { catalogue } from '@puzzles/grid/internal';
import type { messages as english } from './locales/en';

export type EmbedMessages = typeof english;

export const loadEmbedMessages = catalogue<EmbedMessages>((locale) => import(`./locales/${locale}.ts`));
