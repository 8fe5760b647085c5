import { traitsOf } from '@puzzles/board/unstable';
import type { GameName, Locale } from '@puzzles/grid';
import { freshSeed } from '@puzzles/grid/internal';
import { choicesOf } from '@puzzles/play';
import type { Paper, PerPage, Symbols } from '@puzzles/print';
import { siteUrl } from '$lib/site/links';
import { difficultyName, difficultyOptions, harderThan, type Difficulty } from './difficulty';
import { readOrder } from './stored-order';
import type { PageOptions, PackContents } from './work';

/** The state of the form for a pack. */
export class PackForm {
  game: GameName = $state('takuzu');
  size = $state(8);
  level: Difficulty = $state('medium');
  /** The difficulty of the last puzzles, if the pack rises. */
  risesTo: Difficulty | null = $state(null);
  /** It is kept while a game without regions is chosen. */
  largerRegions = $state(false);
  count = $state(12);
  seed = $state(freshSeed());

  perPage: PerPage = $state(4);
  paper: Paper = $state('a4');
  symbols: Symbols = $state('shapes');
  title = $state('');
  solutions = $state(true);
  qrCodes = $state(false);

  readonly contents: PackContents = $derived({
    ...(traitsOf(this.game).offersLargerRegions && { largerRegions: this.largerRegions }),
    game: this.game,
    size: this.size,
    ...difficultyOptions(this.level, this.risesTo),
    count: this.count,
    seed: this.seed,
  });

  /** The name of the pack's file. */
  get fileName(): string {
    return `${this.game}-${this.size}x${this.size}-${difficultyName(this.level, this.risesTo)}.pdf`;
  }

  /** Keeps the size, or takes the nearest that the game has. */
  chooseGame(game: GameName): void {
    const distance = (size: number): number => Math.abs(size - this.size);
    this.size = choicesOf(game).sizes.reduce((best, size) => (distance(size) < distance(best) ? size : best));
    this.game = game;
  }

  /** Keeps the end of a rising pack only if it is still harder, on the same scale. */
  chooseLevel(level: Difficulty): void {
    this.risesTo = harderThan(level).find((harder) => harder === this.risesTo) ?? null;
    this.level = level;
  }

  /** Fills the form in from an order that was stored. */
  restore(stored: unknown): void {
    Object.assign(this, readOrder(stored));
    this.chooseGame(this.game);
    this.chooseLevel(this.level);
  }

  /** Asks for other puzzles of the same kind. */
  shuffle(): void {
    this.seed = freshSeed();
  }

  /** How the pages look. It reads the site's address, so it works only in the browser. */
  layout(locale: Locale): PageOptions {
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
