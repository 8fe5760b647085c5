import type { GameName, Level, Locale } from '@puzzles/grid';
import { freshSeed } from '@puzzles/grid/internal';
import { choicesOf } from '@puzzles/play';
import type { Paper, PerPage, Symbols } from '@puzzles/print';
import { siteUrl } from '$lib/site/links';
import type { Recipe } from './recipe';
import type { Layout } from './work';

/** The pack that the form asks for. */
export class Order {
  game: GameName = $state('takuzu');
  size = $state(8);
  level: Level = $state('medium');
  largerRegions = $state(false);
  count = $state(12);
  seed = $state(freshSeed());

  perPage: PerPage = $state(4);
  paper: Paper = $state('a4');
  symbols: Symbols = $state('shapes');
  title = $state('');
  solutions = $state(true);
  qrCodes = $state(false);

  readonly recipe: Recipe = $derived({
    game: this.game,
    size: this.size,
    level: this.level,
    largerRegions: this.largerRegions,
    count: this.count,
    seed: this.seed,
  });

  /** Keeps the size, or takes the nearest that the game has. */
  chooseGame(game: GameName): void {
    const distance = (size: number): number => Math.abs(size - this.size);
    this.size = choicesOf(game).sizes.reduce((best, size) => (distance(size) < distance(best) ? size : best));
    this.game = game;
  }

  shuffle(): void {
    this.seed = freshSeed();
  }

  /** Only in the browser. */
  layout(locale: Locale): Layout {
    const { perPage, paper, symbols, title, solutions } = this;
    return {
      perPage,
      paper,
      symbols,
      title,
      solutions,
      locale,
      playUrl: this.qrCodes ? siteUrl() : undefined,
    };
  }
}
