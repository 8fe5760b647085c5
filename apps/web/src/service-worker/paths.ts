import { LOCALES, type Locale } from '@puzzles/grid';

// Paths here start after the site's base path, as in `/de/takuzu/`.

/** The language of a page, or of anything else that is prerendered. */
export function localeOfPage(path: string): Locale {
  return LOCALES.find((locale) => path.startsWith(`/${locale}/`)) ?? 'en';
}

/** The same page in another language. */
export function translatePath(path: string, locale: Locale): string {
  const from = localeOfPage(path);
  return (locale === 'en' ? '' : `/${locale}`) + (from === 'en' ? path : path.slice(from.length + 1));
}

/** What one language needs offline. The build names each catalogue's file `HASH.LOCALE.js`. */
export function pathsFor(locale: Locale, assets: readonly string[], pages: readonly string[]): string[] {
  const isInOtherLanguage = (asset: string): boolean =>
    LOCALES.some((other) => other !== locale && asset.endsWith(`.${other}.js`));
  return [
    ...assets.filter((asset) => !isInOtherLanguage(asset)),
    ...pages.filter((page) => localeOfPage(page) === locale),
  ];
}
