// The flags, help and action of every command but `print`.
import { GAME_NAMES, type Form, type GameName } from '@puzzles/games';
import type { Locale } from '@puzzles/hints';
import { Argument, Option, type Command } from 'commander';
import {
  ALL_FORMS,
  formatFlag,
  gameFlags,
  langFlag,
  newCommand,
  readingFlags,
  seriesFlags,
  sortFlag,
  wholeNumber,
} from './flags';
import { GAME_FLAGS } from './games';
import type { ReadingFlags } from './inputs';
import { outcomesOf, run, toTerminal, writeAll, type RunFlags } from './run';
import { generateSeries, type SeriesFlags } from './series';
import { badUsage } from './status';
import type { PuzzleTask, SortFlags } from './tasks';

/** The flags of the commands that read puzzles. Only `solve` has `explain` and `lang`, and only `count` a `limit`. */
type InputFlags = ReadingFlags &
  RunFlags &
  SortFlags & { format: Form; explain?: true; lang: Locale; limit: number };

const HIGHEST_LIMIT = 1_000_000_000;

/** Makes a command read its inputs, and write the result of a task for each puzzle in them. */
function forEachPuzzle(command: Command, taskFor: (flags: InputFlags) => PuzzleTask): Command {
  for (const { usage, notForReading } of GAME_FLAGS) {
    if (!notForReading) continue;
    const refuse = (): never => {
      throw badUsage(`${usage} is for new puzzles. ${notForReading}`);
    };
    command.addOption(new Option(usage).hideHelp().argParser(refuse));
  }
  return command
    .argument('[inputs...]', 'files, "-" for standard input, or codes, IDs and links')
    .action((inputs: string[], flags: InputFlags) => {
      const task = { ...taskFor(flags), sort: flags.sort };
      const sources = { inputs, replaceable: task.name === 'convert' };
      return run(flags, sources, (current) => writeAll(outcomesOf(inputs, task, flags, current), current));
    });
}

/** `puzzles generate`. */
export function generateCommand(): Command {
  return newCommand(
    'generate',
    'Make new puzzles.',
    [...seriesFlags(), sortFlag(), formatFlag(ALL_FORMS)],
    [
      'puzzles generate suguru',
      'puzzles generate suguru --stars 2..6 --count 10 --sort effort',
      'puzzles generate takuzu --signs --size 6 --level hard',
      'puzzles generate takuzu --extra-disc --size 9',
      'puzzles generate takuzu --size 14 --level hard --seed 7 --count 100 --format json',
      'puzzles generate takuzu --size 14 --level hard --seed 7 --from 101 --count 100 --format json',
    ],
  )
    .addArgument(new Argument('<game>', 'which game').choices(GAME_NAMES))
    .action((game: GameName, flags: SeriesFlags & RunFlags & { format: Form }) => {
      const writing = { format: flags.format, terminal: toTerminal(flags) };
      return run(flags, undefined, (current) =>
        writeAll(generateSeries(game, flags, writing, current), current),
      );
    });
}

/** `puzzles solve`. */
export function solveCommand(): Command {
  const command = newCommand(
    'solve',
    'Show the solution, and how to find it.',
    [
      new Option('-e, --explain', 'give the reason for every step'),
      langFlag('the steps and the reasons'),
      ...gameFlags('drawing'),
      sortFlag(),
      formatFlag(['text', 'json']),
      ...readingFlags(),
    ],
    [
      'puzzles solve my-puzzle.txt',
      'puzzles solve my-puzzle.txt --explain --lang pt-BR',
      'puzzles generate suguru | puzzles solve -',
    ],
  );
  return forEachPuzzle(command, (flags) => {
    const { format, explain = false, lang: locale, symbols } = flags;
    const terminal = toTerminal(flags);
    const colour = terminal && process.stdout.hasColors();
    // A terminal that does not know its width says 0.
    const columns = (terminal && process.stdout.columns) || undefined;
    return { name: 'solve', json: format === 'json', explain, locale, terminal, colour, columns, symbols };
  });
}

/** `puzzles grade`. */
export function gradeCommand(): Command {
  const command = newCommand(
    'grade',
    'Give the level of each puzzle.',
    [formatFlag(['text', 'json']), ...readingFlags()],
    ['puzzles grade my-puzzle.txt', 'puzzles grade book.jsonl | sort | uniq -c'],
  );
  return forEachPuzzle(command, ({ format }) => ({ name: 'grade', json: format === 'json' }));
}

/** `puzzles rate`. */
export function rateCommand(): Command {
  const command = newCommand(
    'rate',
    'Give the effort, stars, level and techniques of each puzzle.',
    [sortFlag(), formatFlag(['text', 'json']), ...readingFlags()],
    [
      'puzzles rate my-puzzle.txt',
      'puzzles rate book.jsonl --sort effort',
      'puzzles rate book.jsonl | cut -f 2 | sort | uniq -c',
    ],
  );
  return forEachPuzzle(command, ({ format }) => ({ name: 'rate', json: format === 'json' }));
}

/** `puzzles count`. */
export function countCommand(): Command {
  const command = newCommand(
    'count',
    'Count the solutions of each puzzle.',
    [
      new Option('--limit <solutions>', 'stop at this many')
        .argParser(wholeNumber(1, HIGHEST_LIMIT))
        .default(2),
      formatFlag(['text', 'json']),
      ...readingFlags(),
    ],
    ['puzzles count my-puzzle.txt --limit 100', 'puzzles count newspaper.csv --repeat-lines'],
  );
  return forEachPuzzle(command, ({ format, limit }) => ({ name: 'count', json: format === 'json', limit }));
}

/** `puzzles convert`. */
export function convertCommand(): Command {
  const command = newCommand(
    'convert',
    'Write puzzles in another form.',
    [sortFlag(), formatFlag(ALL_FORMS), ...readingFlags()],
    [
      'puzzles convert my-puzzle.txt --format code',
      'puzzles convert book.jsonl --sort effort --format code',
      'puzzles convert sheet.csv --empty 2 --format json --output puzzle.json',
    ],
  );
  return forEachPuzzle(command, (flags) => ({
    name: 'convert',
    format: flags.format,
    terminal: toTerminal(flags),
  }));
}
