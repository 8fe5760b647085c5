// What is stored for offline use, and under which address. Paths here start after the site's base path.
import { LOCALES } from '@puzzles/grid';
import { localeOfPath, prefixOf, withoutPrefix } from '../lib/site/prefix';
/** Files under here have their content's hash in their name. */
export const IMMUTABLE = '/_app/immutable/';
/** These are only for hosts, crawlers and other sites. */
const NEVER_STORED = /^\/(\.nojekyll|404\.html|preview\.png|embed\/[^/]+\/?)$/;
/** These are for installing the app, and every page works without them. */
const OPTIONAL = /\.(png|svg|webmanifest)$/;
/** Whether a file is the scanner of some version. It is stored only for visitors who have used it. */
export const isScanner = (path) => path.startsWith(`${IMMUTABLE}workers/scanner-worker-`);
/** Sorts out what one language needs from all the site's files. The build names a catalogue `HASH.LOCALE.js`. */
export function filesOf(locale, all) {
  const catalogueLocale = (path) => LOCALES.find((each) => path.endsWith(`.${each.toLowerCase()}.js`));
  const code = all.filter(
    (path) => path.startsWith(IMMUTABLE) && !isScanner(path) && (catalogueLocale(path) ?? locale) === locale,
  );
  const rest = all.filter((path) => !path.startsWith(IMMUTABLE) && !NEVER_STORED.test(path));
  const own = (path) => localeOfPath(path) === locale;
  return {
    code,
    catalogues: code.filter(catalogueLocale),
    pages: rest.filter((path) => !OPTIONAL.test(path) && own(path)),
    optional: rest.filter((path) => OPTIONAL.test(path) && (own(path) || !path.endsWith('.webmanifest'))),
  };
}
/** The site's own spelling of a path that a host or a visitor may have spelt otherwise. */
export function usualPath(path) {
  const bare = path.toLowerCase().replace(/\/index(\.html)?$|\/$/, '');
  return /\.[^/]*$/.test(bare) ? bare : `${bare}/`;
}
/** The same page in another language. */
export function translatePath(path, locale) {
  return prefixOf(locale) + withoutPrefix(path);
}
