import type { Locale } from '@puzzles/grid';
import { goto } from '$app/navigation';
import { currentPath, linkTo } from './links';
import { progress } from './player';

/** The few words that are shown in a language before it is chosen: its name, and the offer to switch to it. */
export const LANGUAGES: Readonly<Record<Locale, { name: string; offer: string; accept: string }>> = {
  en: { name: 'English', offer: 'This site is also in English.', accept: 'Switch' },
  'pt-BR': { name: 'Português (Brasil)', offer: 'Este site também está em português.', accept: 'Mudar' },
  'pt-PT': { name: 'Português (Portugal)', offer: 'Este site também existe em português.', accept: 'Mudar' },
  es: { name: 'Español', offer: 'Este sitio también está en español.', accept: 'Cambiar' },
  fr: { name: 'Français', offer: 'Ce site existe aussi en français.', accept: 'Changer' },
  de: { name: 'Deutsch', offer: 'Diese Seite gibt es auch auf Deutsch.', accept: 'Wechseln' },
  nl: { name: 'Nederlands', offer: 'Deze site is er ook in het Nederlands.', accept: 'Overschakelen' },
};

/** Shows the current page in another language, and remembers the choice for later visits. */
export async function chooseLanguage(locale: Locale): Promise<void> {
  progress.changeSettings({ locale });
  await goto(linkTo(currentPath(), locale) + location.search + location.hash, {
    replaceState: true,
    noScroll: true,
    keepFocus: true,
  });
}
