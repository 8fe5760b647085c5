import type { Locale } from '@puzzles/grid';
import { goto } from '$app/navigation';
import { page } from '$app/state';
import { availability } from './availability.svelte';
import { currentPath, linkTo } from './links';
import { progress } from './player';

/** The few words that are shown in a language before it is chosen: its name, and the button that offers it. */
export const LANGUAGES: Readonly<Record<Locale, { name: string; offer: string }>> = {
  en: { name: 'English', offer: 'In English' },
  'pt-BR': { name: 'Português (Brasil)', offer: 'Em português' },
  'pt-PT': { name: 'Português (Portugal)', offer: 'Em português' },
  es: { name: 'Español', offer: 'En español' },
  fr: { name: 'Français', offer: 'En français' },
  de: { name: 'Deutsch', offer: 'Auf Deutsch' },
  nl: { name: 'Nederlands', offer: 'Nederlands' },
};

let lastAsked: Locale | null = null;

/** Whether this page can be had in a language, from the offline copy or from the host. */
async function isAvailable(locale: Locale): Promise<boolean> {
  // The browser's own cache may hold the page without its scripts.
  const response = await fetch(linkTo(currentPath(), locale), { cache: 'no-cache' }).catch(() => null);
  void response?.body?.cancel();
  return response?.ok ?? false;
}

async function show(locale: Locale): Promise<void> {
  await goto(linkTo(currentPath(), locale) + location.search + location.hash, {
    replaceState: true,
    noScroll: true,
    keepFocus: true,
  });
}

/** Shows the current page in another language, and remembers it for later visits, or says that it cannot. */
export async function chooseLanguage(locale: Locale): Promise<void> {
  lastAsked = locale;
  availability.refused = null;
  const shown = locale === (page.params.locale ?? 'en');
  const available = shown || (await isAvailable(locale));
  if (locale !== lastAsked) return;
  if (!available) return void (availability.refused = locale);
  progress.changeSettings({ locale });
  if (!shown) await show(locale);
}

/** Goes to the language of an earlier visit. If that cannot be had, the page stays and so does the choice. */
export async function resumeLanguage(locale: Locale): Promise<void> {
  if ((await isAvailable(locale)) && lastAsked === null) await show(locale);
}
