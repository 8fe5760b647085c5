import type { GameName, Locale } from '@puzzles/grid';
import { freshSeed } from '@puzzles/grid/internal';
import { choicesOf } from '@puzzles/play';
import type { Paper, PerPage, Symbols } from '@puzzles/print';
import { siteUrl } from '$lib/site/links';
import { difficultyName, difficultyOptions, harderThan, type Difficulty } from './difficulty';
import { readOrder } from './stored-order';
import type { PageOptions, PackContents } from './work';

/** What the form asks of each game's generator. The other game's choices are kept, and have no effect. */
const GAME_OPTIONS: Record<GameName, (form: PackForm) => { signs?: boolean; largerRegions?: boolean }> = {
  takuzu: ({ signs }) => ({ signs }),
  suguru: ({ largerRegions }) => ({ largerRegions }),
};

/** The state of the form for a pack. */
export class PackForm {
  game: GameName = $state('takuzu');
  size = $state(8);
  level: Difficulty = $state('medium');
  /** The difficulty of the last puzzles, if the pack rises. */
  risesTo: Difficulty | null = $state(null);
  largerRegions = $state(false);
  signs = $state(false);
  count = $state(12);
  seed = $state(freshSeed());

  perPage: PerPage = $state(4);
  paper: Paper = $state('a4');
  symbols: Symbols = $state('shapes');
  title = $state('');
  solutions = $state(true);
  qrCodes = $state(false);

  readonly contents: PackContents = $derived({
    ...GAME_OPTIONS[this.game](this),
    game: this.game,
    size: this.size,
    ...difficultyOptions(this.level, this.risesTo),
    count: this.count,
    seed: this.seed,
  });

  /** Whether the pack's puzzles have signs. */
  get hasSigns(): boolean {
    return GAME_OPTIONS[this.game](this).signs === true;
  }

  /** The name of the pack's file. */
  get fileName(): string {
    const kind = this.hasSigns ? `${this.game}-signs` : this.game;
    return `${kind}-${this.size}x${this.size}-${difficultyName(this.level, this.risesTo)}.pdf`;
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
