import type { GameName, Locale, Symmetry } from '@puzzles/grid';
import { freshSeed } from '@puzzles/grid/internal';
import type { Paper, PerPage, Symbols } from '@puzzles/print';
import { siteUrl } from '$lib/site/links';
import { GAME_CHOICES, nearestSquare, needsRepeatedLines, type Choices, type Shape } from './choices';
import { difficultyName, difficultyOptions, riseFrom, type Difficulty } from './difficulty';
import { readOrder } from './stored-order';
import type { PageOptions, PackContents } from './work';

/** The state of the form for a pack. The other game's option is kept, and has no effect. */
export class PackForm implements Choices {
  game: GameName = $state('takuzu');
  shape: Shape = $state.raw([8, 8]);
  level: Difficulty = $state('medium');
  /** The difficulty of the last puzzles, if the pack rises. */
  risesTo: Difficulty | null = $state(null);
  largerRegions = $state(false);
  signs = $state(false);
  symmetry: Symmetry | null = $state(null);
  count = $state(12);
  seed = $state(freshSeed());

  perPage: PerPage = $state(4);
  paper: Paper = $state('a4');
  symbols: Symbols = $state('shapes');
  title = $state('');
  solutions = $state(true);
  qrCodes = $state(false);
  puzzleNumbers = $state(true);

  readonly contents: PackContents = $derived({
    [GAME_CHOICES[this.game].option]: this[GAME_CHOICES[this.game].option],
    game: this.game,
    width: this.shape[0],
    height: this.shape[1],
    ...(needsRepeatedLines(this) && { distinctLines: false }),
    ...(this.symmetry && { symmetry: this.symmetry }),
    ...difficultyOptions(this.level, this.risesTo),
    count: this.count,
    seed: this.seed,
  });

  /** Whether the pack's puzzles have signs. */
  get hasSigns(): boolean {
    return GAME_CHOICES[this.game].option === 'signs' && this.signs;
  }

  /** The name of the pack's file. */
  get fileName(): string {
    const kind = this.hasSigns ? `${this.game}-signs` : this.game;
    return `${kind}-${this.shape.join('x')}-${difficultyName(this.level, this.risesTo)}.pdf`;
  }

  /** Fills the form in from an order that was stored. */
  restore(stored: unknown): void {
    const { size, ...order } = readOrder(stored);
    Object.assign(this, order);
    if (typeof size === 'number') this.shape = nearestSquare(this.game, size);
    this.risesTo = riseFrom(this.level, this.risesTo);
  }

  /** Asks for other puzzles of the same kind. */
  shuffle(): void {
    this.seed = freshSeed();
  }

  /** How the pages look. It reads the site's address, so it works only in the browser. */
  layout(locale: Locale): PageOptions {
    const { perPage, paper, symbols, title, solutions, puzzleNumbers } = this;
    return {
      perPage,
      paper,
      symbols,
      title,
      solutions,
      puzzleNumbers,
      fitShapes: true,
      locale,
      playUrl: this.qrCodes ? siteUrl() : undefined,
    };
  }
}
