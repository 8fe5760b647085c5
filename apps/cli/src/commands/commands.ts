// The flags, help and action of each command, except `print` and `book`, which have files of their own.
import { GAME_NAMES, type GameName } from '@puzzles/games';
import type { Locale } from '@puzzles/hints';
import { Argument, Option, type Command } from 'commander';
import { chooseOutput, formatFlags, type FormatFlags } from '../artwork/flags';
import {
  formatFlag,
  gameFlags,
  langFlag,
  newCommand,
  readingFlags,
  recipeFlags,
  sortFlag,
  wholeNumber,
} from './flags';
import { GAME_FLAGS } from '../games';
import { FOR_GATHERING } from '../work/gather';
import type { ReadingFlags } from '../input/inputs';
import { sourcesOf, type RecipeFlags } from '../generate/recipe';
import { outcomesOf, run, toTerminal, writeAll, type RunFlags } from './run';
import { generateSeries } from '../generate/series';
import { badUsage, DONE, report } from '../status';
import type { PuzzleTask, SortFlags } from '../work/puzzle-tasks';
import { webTagNote } from '../generate/web-tag';

/** The flags of the commands that read puzzles. Only `solve` has `explain` and `lang`, and only `count` a `limit`. */
type InputFlags = ReadingFlags &
  RunFlags &
  SortFlags & { format: 'text' | 'json'; explain?: true; lang: Locale; limit: number };

const HIGHEST_LIMIT = 1_000_000_000;

/** The PDF library is large, and a run without artwork starts sooner without it. */
const loadArtwork = (): Promise<typeof import('../artwork/write')> => import('../artwork/write');

/** Gives a command its inputs as arguments. */
function withInputs(command: Command): Command {
  for (const { usage, notForReading } of GAME_FLAGS) {
    if (!notForReading) continue;
    const refuse = (): never => {
      throw badUsage(`${usage} is for new puzzles. ${notForReading}`);
    };
    command.addOption(new Option(usage).hideHelp().argParser(refuse));
  }
  return command.argument(
    '[inputs...]',
    'text files, PNG or JPEG pictures, "-" for standard input, or codes, IDs and links',
  );
}

function writeResults(
  inputs: string[],
  task: PuzzleTask,
  flags: ReadingFlags & RunFlags & SortFlags,
): Promise<void> {
  const sources = { inputs, replaceable: task.name === 'convert' };
  return run(flags, sources, (current) =>
    writeAll(outcomesOf(inputs, { ...task, sort: flags.sort }, flags, current), current),
  );
}

/** Makes a command read its inputs, and write the result of a task for each puzzle in them. */
function forEachPuzzle(command: Command, taskFor: (flags: InputFlags) => PuzzleTask): Command {
  return withInputs(command).action((inputs: string[], flags: InputFlags) =>
    writeResults(inputs, taskFor(flags), flags),
  );
}

function generate(game: GameName, flags: RecipeFlags & RunFlags & FormatFlags): Promise<void> {
  const output = chooseOutput(flags);
  const sources = sourcesOf(flags);
  return run(flags, sources, async (current) => {
    if (!('outputDir' in output))
      return writeAll(
        generateSeries(game, flags, { ...output, terminal: toTerminal(flags) }, current),
        current,
      );
    const { writeArtwork } = await loadArtwork();
    const puzzles = generateSeries(game, flags, FOR_GATHERING, current);
    await writeArtwork(puzzles, output, sources, current.progress);
    if (flags.dates) report(DONE, ...webTagNote(game, flags));
  });
}

function convert(inputs: string[], flags: ReadingFlags & RunFlags & SortFlags & FormatFlags): Promise<void> {
  const output = chooseOutput(flags);
  if (!('outputDir' in output))
    return writeResults(inputs, { name: 'convert', ...output, terminal: toTerminal(flags) }, flags);
  return run(flags, { inputs }, async (current) => {
    const { writeArtwork } = await loadArtwork();
    const puzzles = outcomesOf(inputs, { name: 'print', sort: flags.sort }, flags, current);
    await writeArtwork(puzzles, output, { inputs }, current.progress);
  });
}

/** `puzzles generate`. */
export function generateCommand(): Command {
  return newCommand(
    'generate',
    'Make new puzzles.',
    [sortFlag(), ...recipeFlags(), ...formatFlags()],
    [
      'puzzles generate suguru',
      'puzzles generate suguru --stars 2..6 --count 10 --sort effort',
      'puzzles generate takuzu --signs --size 6 --level hard',
      'puzzles generate takuzu --extra-disc --size 9',
      'puzzles generate takuzu --size 14 --level hard --seed 7 --count 100 --format json',
      'puzzles generate suguru --series gazette --dates 2027-01-01..2027-01-07 --output-dir week',
    ],
  )
    .addArgument(new Argument('<game>', 'which game').choices(GAME_NAMES))
    .action(generate);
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
      'puzzles solve photo.jpg',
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
    [sortFlag(), ...readingFlags(), ...formatFlags()],
    [
      'puzzles convert my-puzzle.txt --format code',
      'puzzles convert screenshot.png --output scanned.txt',
      'puzzles convert book.jsonl --sort effort --format code',
      'puzzles convert sheet.csv --empty 2 --format json --output puzzle.json',
      'puzzles convert book.jsonl --format pdf --width-mm 80 --output-dir artwork',
    ],
  );
  return withInputs(command).action(convert);
}
