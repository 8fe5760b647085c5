// This is not in tracker.ts, because a bundle may need the tracker without both generators.
import { PuzzleError, type GameName } from '@puzzles/grid';
import { resultOrRefusal } from '@puzzles/grid/internal';
import { generate } from '../generate';
import type { Generated } from '../types';
import { SeriesTracker, type SeriesOptions } from './tracker';

function* puzzlesOf<Game extends GameName>(tracker: SeriesTracker<Game>): Generator<Generated<Game>, void> {
  while (!tracker.done) {
    const [seed] = tracker.nextSeeds(1);
    const result = resultOrRefusal(() =>
      generate<Game>(Object.assign({}, tracker.generateOptions, { seed })),
    );
    if (result instanceof PuzzleError) tracker.accept(result);
    else if (tracker.accept(SeriesTracker.fingerprint(result.puzzle))) yield result;
  }
}

/**
 * The puzzles of a seed in order, none twice: the same as `puzzles generate --count`, in every release. Each
 * is made when it is asked for, and only a fingerprint of it is kept.
 * @throws `GAVE_UP`, while iterating, if the board runs out of new puzzles before `count` is reached.
 */
export function series<Game extends GameName>(
  options: SeriesOptions<Game>,
): Generator<Generated<Game>, void> {
  return puzzlesOf(new SeriesTracker<Game>(options));
}
