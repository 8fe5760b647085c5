// Only for prerendering: visitors get the guides as HTML, and never download their catalogues.
import { loadLanguage } from '@puzzles/board/unstable';
import type { GameName, Locale } from '@puzzles/grid';
import { catalogue } from '@puzzles/grid/internal';
import { deepTechniquesOf, loadPracticeWording, workedExample, type WorkedExample } from '@puzzles/practice';
import { render } from 'svelte/server';
import Article from './Article.svelte';
import type { GameText, GuideCatalogue, GuideText } from './guide-text';

/** A guide's HTML, and what its examples need to become interactive. */
export interface RenderedGuide {
  html: string;
  examples: Record<string, WorkedExample>;
  words: GuideText['example'];
}

const loadCatalogue = catalogue<GuideCatalogue>((locale) => import(`./locales/${locale}.ts`));

async function loadGuideText(locale: Locale): Promise<GuideText> {
  return (await loadCatalogue(locale))((await loadLanguage(locale)).messages);
}

/** The guide's text for each of a game's techniques, by id. The learn pages show the summaries. */
export async function loadTechniqueTexts(
  game: GameName,
  locale: Locale = 'en',
): Promise<GameText['techniques']> {
  return (await loadGuideText(locale))[game].techniques;
}

/** A guide as finished HTML, so that the game above it neither downloads its code nor hydrates it. */
export async function renderGuide(game: GameName, locale: Locale = 'en'): Promise<RenderedGuide> {
  const [language, guide, wording] = await Promise.all([
    loadLanguage(locale),
    loadGuideText(locale),
    loadPracticeWording(locale),
  ]);
  const examples = Object.fromEntries(
    deepTechniquesOf(game).map((id) => [id, workedExample(game, id, wording)]),
  );
  const { body } = render(Article, { props: { game, guide, examples, language } });
  // Svelte marks what to hydrate with HTML comments, and the page would mistake these for its own.
  return { html: body.replace(/<!--.*?-->/g, ''), examples, words: guide.example };
}
