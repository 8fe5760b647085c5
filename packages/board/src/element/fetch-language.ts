import type { Locale } from '@puzzles/grid';
import type { Language } from '../messages';

/**
 * Loads languages from files such as `puzzles.de.js` beside `script`, each once. They are classic scripts
 * too, which need no CORS headers and pass any Content Security Policy that `script` has passed.
 */
export function languagesBeside(
  script: HTMLOrSVGScriptElement | null,
  fingerprint: string,
): (locale: Locale) => Promise<Language> {
  const base = (script instanceof HTMLScriptElement && script.src) || document.baseURI;
  const loading = new Map<Locale, Promise<Language>>();

  function load(locale: Locale): Promise<Language> {
    const tag = document.createElement('script');
    return new Promise<Language>((resolve, reject) => {
      // The fingerprint in the query stops the browser from using a cached file of an earlier release.
      tag.src = new URL(`puzzles.${locale}.js?${fingerprint}`, base).href;
      tag.nonce = script?.nonce ?? '';
      tag.addEventListener('language', (event) => resolve((event as CustomEvent<Promise<Language>>).detail));
      // If the script has loaded without sending `language`, it was not a language file.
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
