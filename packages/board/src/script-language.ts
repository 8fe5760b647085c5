// A language file beside `puzzles.js`. The build makes one for each language, and leaves the others out.
import type { Locale } from '@puzzles/grid';
import { loadLanguage } from './messages';

declare const LOCALE: Locale;

document.currentScript?.dispatchEvent(new CustomEvent('language', { detail: loadLanguage(LOCALE) }));
