import { GAME_NAMES, LEVELS, STARS, type Form, type Stars } from '@puzzles/games';
import { MAX_SERIES_LENGTH } from '@puzzles/games/internal';
import { GENERATED_SIDES, LOCALES, matchLocale, type Locale } from '@puzzles/grid';
import { SYMMETRIES } from '@puzzles/grid/internal';
import type { Point } from '@puzzles/scan';
import { Command, InvalidArgumentError, Option } from 'commander';
import { availableParallelism } from 'node:os';
import { parseDates } from '../generate/dates';
import { GAMES, type GameFlag } from '../games';

const MOST_WORKERS = 256;
const LEVEL_NAMES = [...LEVELS, 'master'] as const;

/** Every form of either game. */
export const ALL_FORMS: readonly Form[] = [...new Set(GAME_NAMES.flatMap<Form>((game) => GAMES[game].forms))];

/** A parser of whole numbers within a range. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** A value of a flag such as `--stars 4`, or the two ends of `--stars 2..6`. */
export type Range<Value> = readonly [first: Value, last?: Value];

/** A parser of one value of a scale, or of a range that rises along it. */
function rangeOf<Value>(scale: readonly Value[], expected: string): (text: string) => Range<Value> {
  return (text) => {
    const places = text.split('..').map((end) => scale.map(String).indexOf(end));
    if (places.length > 2 || places.includes(-1)) throw new InvalidArgumentError(`It must be ${expected}.`);
    const [first, last = first] = places;
    if (first > last)
      throw new InvalidArgumentError(`A range must rise, as in ${scale[last]}..${scale[first]}.`);
    return first === last ? [scale[first]] : [scale[first], scale[last]];
  };
}

/** The stars of each day of the week, from Monday. */
export type Week = readonly [Stars, Stars, Stars, Stars, Stars, Stars, Stars];

function parseStars(text: string): Range<Stars> | Week {
  if (!text.includes(',')) return rangeOf(STARS, 'a whole number from 1 to 7, or a range such as 2..6')(text);
  if (/^[1-7](, ?[1-7]){6}$/.test(text)) return text.split(',').map(Number) as readonly number[] as Week;
  throw new InvalidArgumentError('A week has seven stars from 1 to 7, Monday first, as in 1,2,3,4,5,6,4.');
}

function parseCorners(text: string): Point[] {
  const fields = text.trim().split(/\s*,\s*|\s+/);
  if (fields.length !== 8 || !fields.every((field) => /^-?\d+(\.\d+)?$/.test(field)))
    throw new InvalidArgumentError('It must be x and y of four corners, as in 40,60,940,60,940,960,40,960.');
  return [0, 2, 4, 6].map((at) => ({ x: Number(fields[at]), y: Number(fields[at + 1]) }));
}

/** Puts flags under a heading of the help. */
export function inGroup(heading: string, flags: Option[]): Option[] {
  return flags.map((flag) => flag.helpGroup(heading));
}

/** `--output`. */
export function outputFlag(): Option {
  return new Option('-o, --output <file>', 'write to this file; it is replaced only if all goes well');
}

/** `--sort`. */
export function sortFlag(): Option {
  return new Option('--sort <key>', 'order the puzzles, the least first').choices(['effort']);
}

/** `--format`, which is `text` unless another of `forms` is named. */
export function formatFlag(forms: readonly string[]): Option {
  return new Option('-f, --format <form>', 'how to write the results').choices(forms).default('text');
}

/** `--lang`, for the language of `what`. */
export function langFlag(what: string): Option {
  const parse = (tag: string): Locale => {
    const locale = matchLocale(tag);
    if (locale === null) throw new InvalidArgumentError(`The languages are ${LOCALES.join(', ')}.`);
    return locale;
  };
  return new Option('--lang <tag>', `language of ${what}: ${LOCALES.join(', ')}`)
    .argParser(parse)
    .default('en');
}

/** The flags that single games add for one use. */
export function gameFlags(use: GameFlag['use']): Option[] {
  return GAME_NAMES.flatMap((game) => {
    const { title, flags } = GAMES[game];
    return flags
      .filter((flag) => flag.use === use)
      .map(({ usage, description, choices, conflicts = [] }) => {
        const option = new Option(usage, `${title}: ${description}`).conflicts(conflicts);
        return choices ? option.choices(choices) : option;
      });
  });
}

/** The flags that choose new puzzles. */
export function recipeFlags(): Option[] {
  const { min, max } = GENERATED_SIDES;
  const side = wholeNumber(min, max);
  const kind = [
    new Option('-s, --size <cells>', `both sides, from ${min} to ${max}`).argParser(side),
    new Option('--width <cells>', 'columns, for a rectangle').argParser(side),
    new Option('--height <cells>', 'rows, for a rectangle').argParser(side),
    new Option(
      '-l, --level <level>',
      `${LEVEL_NAMES.join(', ')} (7 stars); or a rising range, as easy..hard`,
    ).argParser(rangeOf(LEVEL_NAMES, `one of ${LEVEL_NAMES.join(', ')}, or a range such as easy..hard`)),
    new Option(
      '--stars <stars>',
      '1 to 7; a rising range, as 2..6; or with --series a week from Monday, as 1,2,3,4,5,6,4',
    ).argParser(parseStars),
    new Option('--symmetry <kind>', 'place the givens symmetrically').choices(SYMMETRIES),
    ...gameFlags('generating'),
  ];
  const bySeed = [
    new Option('--seed <text>', 'gives the same puzzles every time; random if left out'),
    new Option(
      '-n, --count <puzzles>',
      'how many different puzzles; by default 1, or 1 for each step of a range',
    ).argParser(wholeNumber(1, MAX_SERIES_LENGTH)),
    new Option('--from <place>', "start at this puzzle of the seed's series").argParser(
      wholeNumber(1, MAX_SERIES_LENGTH),
    ),
  ];
  const byDate = [
    new Option('--dates <dates>', 'one date, or a range as 2027-01-01..2027-01-31').argParser(parseDates),
    new Option('--series <name>', "the name of your own daily; without it, the site's daily"),
  ];
  return [
    ...inGroup('New puzzles:', kind),
    ...inGroup('By seed:', bySeed),
    ...inGroup('Or by date:', byDate),
  ];
}

/** The flags that say how to read puzzles. */
export function readingFlags(): Option[] {
  return inGroup('Reading:', [
    new Option('--game <game>', 'read every puzzle as this game').choices(GAME_NAMES),
    new Option(
      '--corners <x,y,…>',
      "the board's four corners in a picture, in pixels, clockwise from the top left",
    ).argParser(parseCorners),
    ...gameFlags('reading'),
  ]);
}

/** A command with its own `flags`, those that every command has, and examples under its help. */
export function newCommand(
  name: string,
  description: string,
  flags: readonly Option[],
  examples: readonly string[],
): Command {
  const command = new Command(name).description(description);
  const common = [
    outputFlag(),
    new Option('-j, --workers <threads>', 'how many threads to use for long work')
      .argParser(wholeNumber(1, MOST_WORKERS))
      .default(availableParallelism(), 'one for each core'),
  ];
  for (const flag of [...flags, ...inGroup('Rules:', gameFlags('rule')), ...common]) command.addOption(flag);
  return command.addHelpText('after', ['\nExamples:', ...examples].join('\n  '));
}
