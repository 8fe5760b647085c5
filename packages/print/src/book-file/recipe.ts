import {
  PuzzleError,
  type GenerateOptions,
  type Puzzle,
  type RisingOptions,
  type Seed,
} from '@puzzles/games';
import { risingParts } from '@puzzles/games/internal';
import { BookError } from '../book/book-error';
import { puzzleIn } from '../games';
import type { RecipeChapter } from './book-file';
import { RECIPES, blankBoardFor } from './games';
import { CachedSeries } from './cached-series';

/** What the recipes of a book share while their puzzles are made. */
export interface FillState {
  cache: Map<string, unknown>;
  /** The codes of the puzzles that the book has so far. */
  taken: Set<string>;
  /** Counts puzzles as made, and lets the work be cancelled. */
  advance: (puzzles: number) => Promise<void>;
}

/** The puzzles of one level or number of stars in a chapter. */
interface Part {
  options: GenerateOptions;
  count: number;
}

/** The fields that are no options of a series. */
const LAYOUT_FIELDS = ['title', 'perPage'];

function partsOf(chapter: RecipeChapter, seed: Seed): Part[] {
  const fields = Object.entries(chapter).filter(([name]) => !LAYOUT_FIELDS.includes(name));
  const whole = { ...Object.fromEntries(fields), seed } as RisingOptions & { count: number };
  if (chapter.level === 'master') Object.assign(whole, { level: undefined, toLevel: undefined, stars: 7 });
  const parts = whole.toLevel || whole.toStars ? risingParts(whole) : [whole];
  return parts.map(({ count, ...options }) => ({
    options: Object.fromEntries(
      Object.entries(options).filter(([, value]) => value !== undefined),
    ) as GenerateOptions,
    count,
  }));
}

/** A chapter of new puzzles. It takes the first of its series that the book does not have yet. */
export class Recipe {
  private readonly parts: Part[];

  constructor(
    private readonly chapter: RecipeChapter,
    private readonly place: string,
    seed: Seed,
  ) {
    this.parts = partsOf(chapter, seed);
  }

  /** Empty boards that take as much room as the puzzles will. */
  blankBoards(): Puzzle[] {
    const [part] = this.parts;
    const blankBoard = this.namingField(part, () => puzzleIn(blankBoardFor(part.options)));
    return Array<Puzzle>(this.chapter.count).fill(blankBoard);
  }

  /** Makes the first puzzle of each part, to find out early if the board has none of that kind. */
  async makeFirst({ cache, advance }: FillState): Promise<void> {
    for (const part of this.parts) {
      const series = CachedSeries.of(part.options, cache);
      if (series.made.length === 0) this.namingField(part, () => series.grow());
      await advance(0);
    }
  }

  /** The chapter's puzzles. */
  async make({ cache, taken, advance }: FillState): Promise<Puzzle[]> {
    const puzzles: Puzzle[] = [];
    for (const part of this.parts) {
      const series = CachedSeries.of(part.options, cache);
      for (let next = 0, found = 0; found < part.count; next++) {
        while (next === series.made.length) {
          if (!series.mayReach(next + part.count - found)) throw this.ranOut(part, found, next);
          this.namingField(part, () => series.grow());
          await advance(0);
        }
        const { puzzle, code } = series.made[next];
        if (taken.has(code)) continue;
        taken.add(code);
        puzzles.push(puzzle);
        found++;
        await advance(1);
      }
    }
    return puzzles;
  }

  private ranOut({ count }: Part, found: number, inAll: number): BookError {
    const elsewhere = inAll > found ? `, ${inAll - found} of which the book has elsewhere` : '';
    const message = `Puzzles of this size and level keep repeating: ${inAll} different ones turned up${elsewhere}, and ${count} are needed. Ask for fewer, or for a larger board.`;
    return new BookError('GAVE_UP', `${this.place}.count`, { kind: 'exhausted' }, message);
  }

  /** Runs `work`, and gives a refusal of the generator the place of the field that it is about. */
  private namingField<Result>(part: Part, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      const { code, message } = error;
      const gaveUp = code === 'GAVE_UP';
      const difficulty = part === this.parts[0] ? ['stars', 'level'] : ['toStars', 'toLevel'];
      const suspects = [...(gaveUp ? difficulty : []), RECIPES[this.chapter.game].boardField];
      const field = suspects.find((name) => name in this.chapter);
      const place = field ? `${this.place}.${field}` : this.place;
      throw new BookError(code, place, { kind: gaveUp ? 'exhausted' : 'value' }, message);
    }
  }
}
