import type { GameName } from '@puzzles/grid';
import { GAME_NAMES } from '@puzzles/grid/internal';
import { Argument, type Command } from 'commander';
import { ALL_FORMS, formatFlag, newCommand, seriesFlags, type RunFlags } from '../flags';
import type { Form } from '../games';
import { run, toTerminal, writeAll } from '../run';
import { series, type SeriesFlags } from '../series';

/** `puzzles generate`. */
export function generateCommand(): Command {
  return newCommand(
    'generate',
    'Make new puzzles.',
    [...seriesFlags(), formatFlag(ALL_FORMS)],
    [
      'puzzles generate suguru',
      'puzzles generate takuzu --size 14 --level hard --seed 7 --count 100 --format json',
      'puzzles generate takuzu --size 14 --level hard --seed 7 --from 101 --count 100 --format json',
    ],
  )
    .addArgument(new Argument('<game>', 'which game').choices(GAME_NAMES))
    .action((game: GameName, flags: SeriesFlags & RunFlags & { format: Form }) =>
      run(flags, (current) =>
        writeAll(series(game, { ...flags, terminal: toTerminal(flags) }, current), current),
      ),
    );
}
