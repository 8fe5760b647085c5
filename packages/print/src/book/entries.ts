import {
  encode,
  LEVELS,
  prove,
  rate,
  type Level,
  type Proved,
  type Puzzle,
  type Rating,
} from '@puzzles/games';
import { easierFirst } from '@puzzles/grid/internal';
import { atPlace, BookError } from './book-error';
import type { BookSettings, ChapterSettings } from './settings';

/** A puzzle that is known to have exactly one solution, with its rating. */
export interface BookEntry extends Proved, Pick<Rating, 'stars' | 'effort'> {}

/** Solves and rates a puzzle afresh: a solution or level that came with it is not trusted. */
function proveAndRate(puzzle: Puzzle): BookEntry {
  const proved = prove(puzzle);
  // A puzzle with one solution always has a rating.
  const { stars, effort } = rate(puzzle) as Rating;
  return { ...proved, stars, effort };
}

/** Each puzzle is proved once, however often its book is previewed. The code shows whether it has changed since. */
const known = new WeakMap<Puzzle, { code: string; entry: BookEntry }>();

function entryOf(puzzle: Puzzle): BookEntry {
  const [code, before] = [encode(puzzle), known.get(puzzle)];
  const entry = before?.code === code ? before.entry : proveAndRate(puzzle);
  known.set(puzzle, { code, entry });
  return entry;
}

function placeOf({ place }: ChapterSettings, index: number): string {
  return `${place}.puzzles[${index}]`;
}

/** Refuses a book in which a puzzle stands twice. */
export function refuseRepeats({ chapters }: BookSettings): void {
  const places = new Map<string, string>();
  for (const chapter of chapters) {
    chapter.puzzles.forEach((puzzle, index) => {
      const [code, place] = [encode(puzzle), placeOf(chapter, index)];
      const first = places.get(code);
      if (first) {
        throw new BookError(
          'BAD_PUZZLE',
          place,
          { kind: 'repeat', first },
          `This puzzle is already at ${first}.`,
        );
      }
      places.set(code, place);
    });
  }
}

/** The book's puzzles in the order of their numbers: chapter by chapter, and within each the easier first. */
export async function orderedEntries(
  { chapters }: BookSettings,
  afterEach: () => Promise<void>,
): Promise<BookEntry[]> {
  const ordered: BookEntry[] = [];
  for (const chapter of chapters) {
    const entries: BookEntry[] = [];
    for (const [index, puzzle] of chapter.puzzles.entries()) {
      entries.push(atPlace(placeOf(chapter, index), 'puzzle', () => entryOf(puzzle)));
      await afterEach();
    }
    ordered.push(...entries.sort(easierFirst));
  }
  return ordered;
}

/** The levels of some puzzles, each once, from the easiest. `null` is beyond expert. */
export function levelsOf(entries: readonly BookEntry[]): (Level | null)[] {
  return [...LEVELS, null].filter((level) => entries.some((entry) => entry.level === level));
}

/** Whether no puzzle has a lower level than one before it. An easy puzzle can take more effort than a medium one. */
export function levelsRise(entries: readonly BookEntry[]): boolean {
  const places = entries.map(({ level }) => (level ? LEVELS.indexOf(level) : LEVELS.length));
  return places.every((place, index) => index === 0 || place >= places[index - 1]);
}

/** The entries of one chapter, out of all the book's. */
export function entriesOf({ offset, puzzles }: ChapterSettings, entries: readonly BookEntry[]): BookEntry[] {
  return entries.slice(offset, offset + puzzles.length);
}
