import { catalogue } from '@puzzles/grid/internal';
import type { messages as english } from './locales/en';

export type ScanMessages = typeof english;

export const loadScanMessages = catalogue<ScanMessages>((locale) => import(`./locales/${locale}.ts`));
