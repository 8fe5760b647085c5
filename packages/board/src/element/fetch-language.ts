import type { Locale } from '@puzzles/grid';
import type { Language } from '../messages';

/**
 * Loads languages from files such as `puzzles.de.js` beside `script`, each once. They are classic scripts
 * too, which need no CORS headers and pass any Content Security Policy that `script` has passed.
 */
export function languagesBeside(
  script: HTMLOrSVGScriptElement | null,
  edition: string,
): (locale: Locale) => Promise<Language> {
  const base = (script instanceof HTMLScriptElement && script.src) || document.baseURI;
  const loading = new Map<Locale, Promise<Language>>();

  function load(locale: Locale): Promise<Language> {
    const tag = document.createElement('script');
    return new Promise<Language>((resolve, reject) => {
      // The edition keeps a cached language from an earlier release from being used with this one.
      tag.src = new URL(`puzzles.${locale}.js?${edition}`, base).href;
      tag.nonce = script?.nonce ?? '';
      tag.addEventListener('language', (event) => resolve((event as CustomEvent<Promise<Language>>).detail));
      // A script that loads without announcing a language is some other file.
      tag.onload = tag.onerror = () => reject(new Error(`The language file ${tag.src} could not be loaded.`));
      document.head.append(tag);
    }).finally(() => tag.remove());
  }

  return (locale) => {
    const language = loading.get(locale) ?? load(locale);
    loading.set(locale, language);
    language.catch(() => loading.delete(locale));
    return language;
  };
}
