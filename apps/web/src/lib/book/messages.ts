import type { Messages } from '@puzzles/board/unstable';
import type { Locale } from '@puzzles/grid';
import { catalogue } from '@puzzles/grid/internal';
import type { PrintMessages } from '../print/messages';
import type { messages as english } from './locales/en';

export type BookMessages = typeof english;

/** The page's language, with every catalogue that the form for a book draws on. */
export interface Wording {
  locale: Locale;
  messages: Messages;
  words: PrintMessages;
  book: BookMessages;
}

export const loadBookMessages = catalogue<BookMessages>((locale) => import(`./locales/${locale}.ts`));
