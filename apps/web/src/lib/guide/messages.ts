import { loadLanguage } from '@puzzles/board/unstable';
import type { GameName, Locale } from '@puzzles/grid';
import { catalogue } from '@puzzles/grid/internal';
import type { GameText, GuideCatalogue, GuideText, TechniqueText } from './guide-text';

const loadCatalogue = catalogue<GuideCatalogue>((locale) => import(`./locales/${locale}.ts`));

/** Only for prerendering: visitors get these words as HTML. */
export async function loadGuideMessages(locale: Locale = 'en'): Promise<GuideText> {
  return (await loadCatalogue(locale))((await loadLanguage(locale)).messages);
}

export function techniqueText(guide: GuideText, game: GameName, technique: string): TechniqueText {
  const { techniques }: GameText = guide[game];
  return techniques[technique];
}
