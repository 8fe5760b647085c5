import { catalogue } from '@puzzles/grid/internal';
import { withFormMessages, type FormMessages } from '../forms/messages';
import type { messages as english } from './locales/en';

/** The words that only the embed page has. */
export type OwnMessages = typeof english;

export type EmbedMessages = FormMessages & OwnMessages;

export const loadEmbedMessages = withFormMessages(
  catalogue<OwnMessages>((locale) => import(`./locales/${locale}.ts`)),
);
