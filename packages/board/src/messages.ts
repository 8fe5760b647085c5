import type { Locale } from '@puzzles/grid';
import { loadWording, type Wording } from '@puzzles/hints/lazy';
import type { messages as english } from './locales/en';

/** Everything that the board says, in one language. */
export type Messages = typeof english;

/** One language's words for the board. A game fetches the hints' wording itself when it needs it. */
export interface BasicLanguage {
  locale: Locale;
  messages: Messages;
  wording?: Wording;
}

/** One language's words for the board and its hints. */
export interface Language extends BasicLanguage {
  wording: Wording;
}

const LOADERS: Record<Locale, () => Promise<{ messages: Messages }>> = {
  en: () => import('./locales/en'),
  'pt-BR': () => import('./locales/pt-BR'),
  'pt-PT': () => import('./locales/pt-PT'),
  es: () => import('./locales/es'),
  fr: () => import('./locales/fr'),
  de: () => import('./locales/de'),
  nl: () => import('./locales/nl'),
};

/** Downloads one language, and no other. */
export async function loadBasicLanguage(locale: Locale): Promise<BasicLanguage> {
  return { locale, messages: (await LOADERS[locale]()).messages };
}

/** The same, with the hints' wording. */
export async function loadLanguage(locale: Locale): Promise<Language> {
  const [basic, wording] = await Promise.all([loadBasicLanguage(locale), loadWording(locale)]);
  return { ...basic, wording };
}
