import type { Locale } from '@puzzles/grid';
import { catalogue } from '@puzzles/grid/internal';
import type { messages as english } from './locales/en';

/** The words that the forms for a pack, a book and an embed share. */
export type FormMessages = typeof english;

const loadFormMessages = catalogue<FormMessages>((locale) => import(`./locales/${locale}.ts`));

/** Makes a page's loader of its own words load the shared ones too. */
export function withFormMessages<Own>(
  loadOwn: (locale?: Locale) => Promise<Own>,
): (locale?: Locale) => Promise<FormMessages & Own> {
  return async (locale) => {
    const [shared, own] = await Promise.all([loadFormMessages(locale), loadOwn(locale)]);
    return { ...shared, ...own };
  };
}
