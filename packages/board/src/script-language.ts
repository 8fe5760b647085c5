// The entry of a language file such as `puzzles.de.js`. The build makes one for each language, with only that
// catalogue in it.
import type { Locale } from '@puzzles/grid';
import { loadLanguage } from './load-language';

declare const LOCALE: Locale;

document.currentScript?.dispatchEvent(new CustomEvent('language', { detail: loadLanguage(LOCALE) }));
