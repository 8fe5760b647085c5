import { PuzzleError, type GameName, type Level } from '@puzzles/grid';
import { freshSeed } from '@puzzles/grid/internal';
import { Fingerprints } from './fingerprints';
import type { Form, GenerateOptions } from './games';
import type { Progress } from './output/progress';
import { badUsage } from './status';
import type { GenerateTask } from './tasks/generate';
import type { Outcome } from './tasks/outcome';
import type { Workers } from './workers';

/** The flags that choose new puzzles. */
export interface SeriesFlags {
  size?: number;
  width?: number;
  height?: number;
  level?: Level;
  seed?: string;
  count?: number;
  from?: number;
  largerRegions?: boolean;
  repeatLines?: boolean;
}

/** The most puzzles in one run, and the latest place to start from. */
export const LONGEST_SERIES = 10_000_000;

/** Boards of up to this many cells have few enough puzzles that a long series draws some twice. */
const SMALL_BOARD = 48;
/** This many repeats in a row mean that a board has next to no new puzzles left. */
const MOST_REPEATS = 1000;
const DRAWS_AT_ONCE = 4096;

function optionsOf(game: GameName, flags: SeriesFlags): GenerateOptions {
  const { size, width, height, level, largerRegions, repeatLines } = flags;
  if (game === 'takuzu' && largerRegions) throw badUsage('--larger-regions is for Suguru only.');
  if (game === 'suguru' && repeatLines) throw badUsage('--repeat-lines is for Takuzu only.');
  return {
    size,
    width,
    height,
    level,
    ...(game === 'takuzu' ? { distinctLines: !repeatLines } : { largerRegions }),
  };
}

/** Both games' default boards are larger than that. */
function isSmall({ size, width, height }: SeriesFlags): boolean {
  return (width ?? size ?? height ?? Infinity) * (height ?? size ?? width ?? Infinity) <= SMALL_BOARD;
}

function* drawNumbers(first: number, count: number): Generator<number[]> {
  for (let done = 0; done < count; done += DRAWS_AT_ONCE) {
    yield Array.from({ length: Math.min(DRAWS_AT_ONCE, count - done) }, (_, index) => first + done + index);
  }
}

/**
 * Part of a seed's series: its numbered draws, in order, less any that repeat an earlier one. On a small
 * board the puzzles before `from` are made again to learn which those are, so parts always join to the
 * whole. On a larger one draws do not repeat in practice, and the part starts straight at draw `from`.
 */
export async function* series(
  game: GameName,
  flags: SeriesFlags & { format: Form; terminal: boolean },
  { workers, progress }: { workers: Workers; progress: Progress },
): AsyncGenerator<Outcome[]> {
  const { count = 1, from = 1, seed = freshSeed(), format, terminal } = flags;
  if (from > 1 && flags.seed === undefined)
    throw badUsage('--from needs the --seed whose series it continues.');
  const task: GenerateTask = {
    name: 'generate',
    game,
    options: optionsOf(game, flags),
    seed,
    format,
    terminal,
  };
  const skipped = isSmall(flags) ? from - 1 : 0;
  const wanted = skipped + count;
  const seen = new Fingerprints(wanted);
  let nextDraw = from - skipped;
  let found = 0;
  let repeats = 0;
  while (found < wanted) {
    const draws = drawNumbers(nextDraw, wanted - found);
    nextDraw += wanted - found;
    for await (const outcomes of workers.run(draws, (items) => ({ task, items }))) {
      const fresh: Outcome[] = [];
      for (const outcome of outcomes) {
        repeats = outcome.fingerprint && seen.add(outcome.fingerprint) ? 0 : repeats + 1;
        // The rarest levels of small boards now and then fail to come out, which is no worse than a repeat.
        const failed = outcome.fault && (found === 0 || !isSmall(flags));
        if (failed || repeats === MOST_REPEATS) {
          yield fresh;
          const exhausted = `Only ${found} different puzzles of this size and level turned up. Try a larger board.`;
          throw new PuzzleError('GAVE_UP', outcome.fault?.message ?? exhausted);
        }
        if (repeats === 0 && ++found > skipped) fresh.push(outcome);
      }
      progress.show(found / wanted);
      yield fresh;
    }
  }
}
