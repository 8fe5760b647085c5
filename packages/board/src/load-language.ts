// Apart from messages.ts, because a game page does not load the hints' wording before play.
import type { Locale } from '@puzzles/grid';
import { loadWording } from '@puzzles/hints/lazy';
import { loadBasicLanguage, type Language } from './messages';

/** Downloads one language with the hints' wording. */
export async function loadLanguage(locale: Locale): Promise<Language> {
  const [basic, wording] = await Promise.all([loadBasicLanguage(locale), loadWording(locale)]);
  return { ...basic, wording };
}
