import { PuzzleError, quote } from '../checks/error';

/** A supported language. */
export type Locale = 'en' | 'pt-BR' | 'pt-PT' | 'es' | 'fr' | 'de' | 'nl';

/** Every supported language. */
export const LOCALES: readonly Locale[] = ['en', 'pt-BR', 'pt-PT', 'es', 'fr', 'de', 'nl'];

/** The supported language for a tag such as `de-AT`, `pt_br` or `nl_NL.UTF-8`, or `null`. */
export function matchLocale(tag: string): Locale | null {
  // An environment variable or a header that is not set names no language.
  if (tag === undefined || tag === null) return null;
  if (typeof tag !== 'string')
    throw new PuzzleError('BAD_OPTION', `A language tag is a string, not ${quote(tag)}.`);
  // A script, an encoding or a modifier must not be taken for the region.
  const [language, region] = tag
    .trim()
    .toLowerCase()
    .replace(/-latn|[.@].*/g, '')
    .split(/[-_]/);
  // Bare `pt` is Brazilian, as in `Intl`; the other Portuguese-speaking countries follow Portugal.
  if (language === 'pt') return region === undefined || region === 'br' ? 'pt-BR' : 'pt-PT';
  return LOCALES.find((locale) => locale === language) ?? null;
}

/**
 * A function that downloads one language of a catalogue, and no other. A catalogue is a folder `locales`
 * with a file for each language that exports `messages`. Bundlers find those files only if `importFile`
 * spells their path out in a template, as `./locales/${locale}.ts`.
 */
export function catalogue<Messages>(
  importFile: (locale: Locale) => Promise<{ messages: Messages }>,
): (locale?: Locale) => Promise<Messages> {
  return async (locale = 'en') => (await importFile(locale)).messages;
}
