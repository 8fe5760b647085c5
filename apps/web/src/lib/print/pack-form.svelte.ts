import type { GameName, Locale, Symmetry } from '@puzzles/grid';
import { freshSeed } from '@puzzles/grid/internal';
import type { Paper, PerPage, Symbols } from '@puzzles/print';
import { siteUrl } from '$lib/site/links';
import {
  GAME_CHOICES,
  nearestSquare,
  needsRepeatedLines,
  USUAL_SHAPE,
  type Choices,
  type Shape,
} from '../forms/choices';
import { difficultyName, difficultyOptions, riseFrom, type Difficulty } from '../forms/difficulty';
import { snapshotOf } from './pack-snapshot';
import type { PageOptions, PackContents } from './work';

/** The choices that stand under More options. */
const FOLDED = [
  'risesTo',
  'perPage',
  'symmetry',
  'signs',
  'largerRegions',
  'title',
  'paper',
  'symbols',
  'solutions',
  'qrCodes',
  'puzzleNumbers',
] as const;

/** The state of the form for a pack. The other game's option is kept, and has no effect. */
export class PackForm implements Choices {
  game: GameName = $state('takuzu');
  shape: Shape = $state.raw(USUAL_SHAPE);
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
  puzzleNumbers = $state(false);

  /** The choices under More options, before the visitor has changed any. */
  private usualOptions = $state(this.foldedOptions);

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

  /** Whether a choice under More options has been changed. */
  get hasOtherOptions(): boolean {
    return this.foldedOptions !== this.usualOptions;
  }

  /** As text, to be compared. */
  private get foldedOptions(): string {
    return JSON.stringify(FOLDED.map((name) => this[name]));
  }

  /** Takes the visitor's own paper and symbols, which the prerendered page cannot know. */
  startWith(paper: Paper, symbols: Symbols): void {
    const wasUsual = !this.hasOtherOptions;
    Object.assign(this, { paper, symbols });
    if (wasUsual) this.usualOptions = this.foldedOptions;
  }

  /** Fills the form in from a stored snapshot. */
  restore(stored: unknown): void {
    const { size, ...fields } = snapshotOf(stored);
    Object.assign(this, fields);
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
      // The stars of neighbouring levels overlap, so they would go up and down in a pack that rises by level.
      stars: typeof this.risesTo !== 'string',
      fitShapes: true,
      locale,
      playUrl: this.qrCodes ? siteUrl() : undefined,
    };
  }
}
