import { PuzzleError, quote } from './error';
import { LOCALES, matchLocale, type Locale } from '../language/locales';
import { freshSeed, type Seed } from '../generating/random';
import { GAME_NAMES, GENERATED_SIDES, levelOfStars, LEVELS, SYMBOLS, SYMMETRIES } from '../terms';
import type { GameName, Level, Stars, Symbols, Symmetry } from '../terms';

/** What both generators take. */
export interface CommonGenerateOptions {
  /** Both sides at once, from 4 to 30. */
  size?: number;
  /** Columns; overrides `size`. Given alone, it makes a square. */
  width?: number;
  /** Rows; overrides `size`. Given alone, it makes a square. */
  height?: number;
  /** The exact level of the puzzle. */
  level?: Level;
  /** The givens stand the same after a half turn (`rotate`), or on the left as on the right (`mirror`). */
  symmetry?: Symmetry;
  /** The same options and seed give the same puzzle in every release. Random if left out. */
  seed?: Seed;
}

/** The names of those options, with `stars` and without `seed`. */
export const BOARD_OPTIONS = ['size', 'width', 'height', 'level', 'stars', 'symmetry'];

/** How far `countSolutions` goes, in either game. */
export interface CountOptions {
  /** Stop at this many solutions, or never if `Infinity`. The default, 2, tells whether there is just one. */
  limit?: number;
  /** Give up after this much work, counted in cells examined. The default lasts a few seconds at most. */
  budget?: number;
}

/** How far `solve` and `nextStep` go, in either game. */
export interface SolveOptions {
  /** Whether to use `deep-what-if` where the techniques of the four levels find nothing. False if left out. */
  deep?: boolean;
}

function badOption(name: string, expected: string, value: unknown): PuzzleError {
  return new PuzzleError('BAD_OPTION', `${name} must be ${expected}, not ${quote(value)}.`);
}

function checkObject(options: unknown): asserts options is object {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw badOption('The options', 'an object', options);
  }
}

/** The options that are not `undefined`. */
export function definedOptions<Options>(options: Options): Options {
  checkObject(options);
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) as Options;
}

/** Refuses anything but an object with only `known` keys, so that a misspelt option is not ignored. */
export function checkOptionNames(options: unknown, known: readonly string[]): void {
  checkObject(options);
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new PuzzleError('BAD_OPTION', `There is no option ${quote(unknown)}; use ${known.join(', ')}.`);
  }
}

/** `value`, if it is a whole number from `min` to `max`. */
export function wholeOption(name: string, value: unknown, min: number, max = Infinity): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  const range = max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`;
  throw badOption(name, `a whole number ${range}`, value);
}

/** `value`, if it is one of `choices`. */
export function choiceOption<Choice>(name: string, value: unknown, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw badOption(name, `one of ${choices.join(', ')}`, value);
}

/** `seed`, if it is one, or a random one if it is left out. */
export function seedOption(seed: Seed = freshSeed()): Seed {
  if (typeof seed === 'string' || Number.isFinite(seed)) return seed;
  throw badOption('seed', 'a number or a string', seed);
}

function sideOption(name: string, value: unknown): number | undefined {
  if (value === undefined) return undefined;
  return wholeOption(name, value, GENERATED_SIDES.min, GENERATED_SIDES.max);
}

function starsOption(value: unknown, level: Level | undefined): Stars | undefined {
  if (value === undefined) return undefined;
  const stars = wholeOption('stars', value, 1, 7) as Stars;
  if (level === undefined || level === levelOfStars(stars)) return stars;
  const made = levelOfStars(stars) ?? 'beyond expert';
  throw new PuzzleError(
    'BAD_OPTION',
    `A puzzle made with ${stars} ${stars === 1 ? 'star' : 'stars'} is ${made}, not ${level}. Leave out the level or the stars.`,
  );
}

/** Checks the options that both generators take. `ownOptions` names those that only this game has. */
export function readGenerateOptions(
  options: CommonGenerateOptions & { stars?: Stars },
  defaultSize: number,
  ...ownOptions: string[]
): { width: number; height: number; level: Level | undefined; stars: Stars | undefined; seed: Seed } {
  checkOptionNames(options, [...BOARD_OPTIONS, 'seed', ...ownOptions]);
  if (options.symmetry !== undefined) choiceOption('symmetry', options.symmetry, SYMMETRIES);
  const size = sideOption('size', options.size);
  const width = sideOption('width', options.width);
  const height = sideOption('height', options.height);
  const level = options.level === undefined ? undefined : choiceOption('level', options.level, LEVELS);
  const seed = seedOption(options.seed);
  return {
    width: width ?? size ?? height ?? defaultSize,
    height: height ?? size ?? width ?? defaultSize,
    level,
    stars: starsOption(options.stars, level),
    seed,
  };
}

/** Checks the options that both counters take. */
export function readCountOptions(options: CountOptions, defaultBudget: number): Required<CountOptions> {
  checkOptionNames(options, ['limit', 'budget']);
  const { limit = 2, budget = defaultBudget } = options;
  return {
    limit: limit === Infinity ? limit : wholeOption('limit', limit, 1),
    budget: wholeOption('budget', budget, 1),
  };
}

/** The options of `parse` that both games accept. */
export const PARSE_OPTIONS = ['empty', 'distinctLines', 'extraDisc'];

/** Checks the values of those options. */
export function checkParseValues({
  empty,
  distinctLines,
  extraDisc,
}: {
  empty?: unknown;
  distinctLines?: unknown;
  extraDisc?: unknown;
}): void {
  if (empty !== undefined) choiceOption('empty', empty, ['0', '2', 'x']);
  if (distinctLines !== undefined) choiceOption('distinctLines', distinctLines, [true, false]);
  if (extraDisc !== undefined) choiceOption('extraDisc', extraDisc, [true, false]);
}

/** Whether the options of `solve` or `nextStep` ask for `deep-what-if`. */
export function readDeepOption(options: SolveOptions = {}): boolean {
  // `puzzles.map(solve)` passes an index here.
  if (typeof options === 'number') return false;
  checkOptionNames(options, ['deep']);
  return choiceOption('deep', options.deep ?? false, [true, false]);
}

/** The supported language that a `locale` option asks for. */
export function localeOption(value: unknown = 'en'): Locale {
  return (typeof value === 'string' ? matchLocale(value) : null) ?? choiceOption('locale', value, LOCALES);
}

/** The symbols that a `symbols` option asks for. */
export function symbolsOption(value: unknown = 'shapes'): Symbols {
  return choiceOption('symbols', value, SYMBOLS);
}

/** `game`, if it names one. */
export function gameOption<Game extends GameName>(game: Game): Game {
  choiceOption('game', game, GAME_NAMES);
  return game;
}
