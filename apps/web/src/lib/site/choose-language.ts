import type { Locale } from '@puzzles/grid';
import { goto } from '$app/navigation';
import { currentPath, linkTo } from './links';
import { progress } from './player';

/** Shows this very page in another language, now and on later visits. */
export async function chooseLanguage(locale: Locale): Promise<void> {
  progress.changeSettings({ locale });
  await goto(linkTo(currentPath(), locale) + location.search + location.hash, {
    replaceState: true,
    noScroll: true,
    keepFocus: true,
  });
}
