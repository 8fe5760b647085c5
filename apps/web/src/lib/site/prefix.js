// The language's part of an address. Paths here start after the site's base path, as in `/de/takuzu/`.
import { LOCALES } from '@puzzles/grid';
/** What a language's paths start with. It is in lower case, because some hosts redirect any other spelling. */
export function prefixOf(locale) {
  return locale === 'en' ? '/' : `/${locale.toLowerCase()}/`;
}
/** The language of a path, in either spelling. */
export function localeOfPath(path) {
  return LOCALES.find((locale) => locale !== 'en' && path.toLowerCase().startsWith(prefixOf(locale))) ?? 'en';
}
/** A path as `linkTo` takes it, such as `takuzu/`. */
export function withoutPrefix(path) {
  return path.slice(prefixOf(localeOfPath(path)).length);
}
