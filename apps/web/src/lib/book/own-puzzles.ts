import type { BookWorker } from './book-worker';
import type { Wording } from './messages';
import { puzzleFileRefusalText } from './refusal-text';

/** The codes of each file's puzzles, or in words why they cannot be taken. */
export async function readOwnPuzzles(
  worker: BookWorker,
  files: File[],
  room: number,
  wording: Wording,
): Promise<string[][] | string> {
  try {
    const outcome = await worker.call('readPuzzles', files, room);
    return outcome.refusal ? puzzleFileRefusalText(outcome.refusal, wording) : outcome.result;
  } catch {
    return wording.book.failed;
  }
}

/**
 * For each chosen file, its index among the `names` that a chapter lists, or -1. A browser tells no folders, so only
 * the names' last parts count. A file of another name stands for the first that is not yet `found`.
 */
export function matchFiles(
  names: readonly string[],
  chosen: readonly string[],
  found: readonly number[],
): number[] {
  const open = new Set(names.map((_, index) => index).filter((index) => !found.includes(index)));
  const take = (fits: (name: string) => boolean): number => {
    const index = [...open].find((each) => fits(names[each])) ?? -1;
    open.delete(index);
    return index;
  };
  const isNamed = (file: string) => (name: string) => name.split(/[\\/]/).at(-1) === file;
  const byName = chosen.map((file) => take(isNamed(file)));
  return byName.map((index, at) =>
    index >= 0 || names.some(isNamed(chosen[at])) ? index : take(() => true),
  );
}
