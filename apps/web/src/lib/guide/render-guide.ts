// Only for prerendering: visitors get the guides as HTML, and never download their catalogues.
import { loadLanguage } from '@puzzles/board/unstable';
import type { GameName, Locale } from '@puzzles/grid';
import { catalogue } from '@puzzles/grid/internal';
import { practiceTechniques, loadPracticeWording, signPatterns, workedExample } from '@puzzles/practice';
import type { WorkedExample } from '@puzzles/practice';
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

/** The text of one game's guide. The learn pages show its summaries. */
export async function loadGameText(game: GameName, locale: Locale = 'en'): Promise<GameText> {
  return (await loadGuideText(locale))[game];
}

/** A pattern's example without the empty rows under it. This is only for drawing: no engine takes a single row. */
function topRowOf(example: WorkedExample): WorkedExample {
  const { puzzle, board } = example;
  const top = <Cell>(cells: readonly Cell[]): Cell[] => cells.slice(0, puzzle.width);
  return {
    ...example,
    puzzle: { ...puzzle, height: 1, givens: top(puzzle.givens) } as typeof puzzle,
    board: { grid: top(board.grid), notes: top(board.notes) },
  };
}

/** A guide as finished HTML, so that the game above it neither downloads its code nor hydrates it. */
export async function renderGuide(game: GameName, locale: Locale = 'en'): Promise<RenderedGuide> {
  const [language, guide, wording] = await Promise.all([
    loadLanguage(locale),
    loadGuideText(locale),
    loadPracticeWording(locale),
  ]);
  const { signs }: GameText = guide[game];
  const patterns = signs ? Object.entries(signPatterns(wording)) : [];
  const examples = Object.fromEntries([
    ...practiceTechniques(game).map((id) => [id, workedExample(game, id, wording)] as const),
    ...patterns.map(([id, example]) => [id, topRowOf(example)] as const),
  ]);
  const { body } = render(Article, { props: { game, guide, examples, language } });
  // Svelte marks what to hydrate with HTML comments, and the page would mistake these for its own.
  return { html: body.replace(/<!--.*?-->/g, ''), examples, words: guide.example };
}
