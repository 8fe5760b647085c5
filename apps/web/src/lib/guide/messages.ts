import { loadLanguage } from '@puzzles/board/svelte';
import type { GameName, Locale } from '@puzzles/grid';
import { catalogue } from '$lib/site/catalogue';
import type { GameText, GuideCatalogue, GuideText, TechniqueText } from './guide-text';

const loadCatalogue = catalogue<GuideCatalogue>(import.meta.glob('./locales/*.ts'));

/** Only for prerendering: visitors get these words as HTML. */
export async function loadGuideMessages(locale: Locale = 'en'): Promise<GuideText> {
  return (await loadCatalogue(locale))((await loadLanguage(locale)).messages);
}

export function techniqueText(guide: GuideText, game: GameName, technique: string): TechniqueText {
  const { techniques }: GameText = guide[game];
  return techniques[technique];
}
