import { loadLanguage } from '@puzzles/board/unstable';
import type { GameName, Locale } from '@puzzles/grid';
import { render } from 'svelte/server';
import { techniquesOf } from '$lib/learn/cores';
import Article from './Article.svelte';
import type { GuideText } from './guide-text';
import { loadGuideMessages } from './messages';
import { workedExample, type WorkedExample } from './worked-example';

export interface RenderedGuide {
  html: string;
  examples: Record<string, WorkedExample>;
  words: GuideText['example'];
}

/** A guide as finished HTML, so that the game above it pays for neither its code nor its hydration. */
export async function renderGuide(game: GameName, locale: Locale = 'en'): Promise<RenderedGuide> {
  const [language, guide] = await Promise.all([loadLanguage(locale), loadGuideMessages(locale)]);
  const examples = Object.fromEntries(
    techniquesOf(game).map((id) => [id, workedExample(game, id, language.wording)]),
  );
  const { body } = render(Article, { props: { game, guide, examples, language } });
  // The comments are hydration marks, which the page would take for its own.
  return { html: body.replace(/<!--.*?-->/g, ''), examples, words: guide.example };
}
