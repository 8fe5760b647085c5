import type { Paper } from '@puzzles/print';

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PA|DO|SV|NI|PR)\b/i;

/** The paper that printers take where a browser's language tag comes from. */
export function usualPaper(languageTag: string): Paper {
  return LETTER_COUNTRIES.test(languageTag) ? 'letter' : 'a4';
}
