import { localeOption, type Locale } from '@puzzles/grid';
import type { Wording } from './wording';

const LOADERS: Record<Locale, () => Promise<{ wording: Wording }>> = {
  en: () => import('./locales/en'),
  'pt-BR': () => import('./locales/pt-BR'),
  'pt-PT': () => import('./locales/pt-PT'),
  es: () => import('./locales/es'),
  fr: () => import('./locales/fr'),
  de: () => import('./locales/de'),
  nl: () => import('./locales/nl'),
};

/** Downloads one language's words. A tag such as `de-AT` gets its nearest supported language. */
export async function loadWording(locale: string): Promise<Wording> {
  return (await LOADERS[localeOption(locale)]()).wording;
}
