import { LOCALES, type Locale } from '@puzzles/grid';

/** Whether a part of an address names a language. English pages have no such part. */
export function match(param: string): param is Locale {
  return param !== 'en' && LOCALES.some((locale) => locale === param);
}
