import type { PuzzleErrorCode } from '@puzzles/grid';
import type { BookFault } from '@puzzles/print';

/** A `BookError` as plain data, which can leave the worker. */
export interface Refusal {
  /** Such as `chapters[2].stars`, or the name of a file of puzzles. */
  place: string;
  fault: BookFault;
  code: PuzzleErrorCode;
  /** In English. */
  message: string;
  line?: number;
  column?: number;
  /** What a book file holds at that line. */
  excerpt?: string;
}

/** What a task gives: its result, or why the book is refused. */
export type Outcome<Result> = { result: Result; refusal?: undefined } | { refusal: Refusal };

/** The parts of a place. `chapter` and `item` count from 0, and `field` is empty for a whole book or chapter. */
export function readPlace(place: string): { chapter: number | null; field: string; item: number | null } {
  const [, chapter, field = '', item] = /^chapters\[(\d+)\](?:\.(\w+)(?:\[(\d+)\])?)?/.exec(place) ?? [];
  if (chapter === undefined) return { chapter: null, field: place, item: null };
  return { chapter: Number(chapter), field, item: item === undefined ? null : Number(item) };
}
