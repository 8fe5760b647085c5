import { catalogue } from '@puzzles/grid/internal';
import type { messages as english } from './locales/en';

export type PrintMessages = typeof english;

export const loadPrintMessages = catalogue<PrintMessages>((locale) => import(`./locales/${locale}.ts`));
