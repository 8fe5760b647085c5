import { localeOption, type Locale } from '@puzzles/grid';
import type { Wording } from './wording';

const LOADERS: Record<Locale, () => Promise<{ wording: Wording }>> = {
  en: () => import('./locales/en'),
  'pt-BR': () => import('./locales/en'),
  'pt-PT': () => import('./locales/en'),
  es: () => import('./locales/en'),
  fr: () => import('./locales/en'),
  de: () => import('./locales/en'),
  nl: () => import('./locales/en'),
};

/** Downloads one language's words. A tag such as `de-AT` gets its nearest supported language. */
export async function loadWording(locale: string): Promise<Wording> {
  return (await LOADERS[localeOption(locale)]()).wording;
}
