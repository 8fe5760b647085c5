import { LOCALES, type Locale } from '@puzzles/grid';

/** English has no prefix. */
export function match(param: string): param is Locale {
  return param !== 'en' && LOCALES.includes(param as Locale);
}
