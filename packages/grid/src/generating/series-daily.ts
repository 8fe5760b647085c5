import { PuzzleError, quote } from '../checks/error';
import { checkOptionNames, definedOptions, wholeOption, type CommonGenerateOptions } from '../checks/options';
import { LEVELS, type Level, type Stars } from '../terms';
import { dailyLevel } from './daily';

/** What `daily` takes in either game, besides the options of `generate`. */
export interface CommonDailyOptions {
  /**
   * The name of a publisher's own daily, of up to 100 characters. Letter case, spare white space and the way that
   * accents are encoded make no difference. Without it the daily is the site's, which takes no other option.
   */
  series?: string;
  /** One number for every day, or seven from Monday. With neither this nor `level`, the week rises as the site's. */
  stars?: Stars | readonly Stars[];
}

type DayOptions = CommonGenerateOptions & { stars?: Stars };

const MAX_NAME_LENGTH = 100;
/** A rare level may not turn up for one seed, although it does for the next. */
const SEEDS_PER_DAY = 8;

/** The one spelling of a series' name that decides its puzzles. */
export function seriesOption(series: unknown): string {
  const name = typeof series === 'string' ? series.trim().replace(/\s+/g, ' ').toLowerCase().normalize() : '';
  if (name && name.length <= MAX_NAME_LENGTH) return name;
  throw new PuzzleError(
    'BAD_OPTION',
    `series must be a name of 1 to ${MAX_NAME_LENGTH} characters, not ${quote(series)}.`,
  );
}

/** The stars that a daily's `stars` option asks for on a date. */
export function starsOn(date: string, stars: CommonDailyOptions['stars']): Stars | undefined {
  if (!Array.isArray(stars)) return stars as Stars | undefined;
  if (stars.length !== 7) {
    throw new PuzzleError('BAD_OPTION', `A list of stars must have seven, from Monday, not ${stars.length}.`);
  }
  for (const each of stars) wholeOption('stars', each, 1, 7);
  return stars[(new Date(date).getUTCDay() + 6) % 7];
}

/** Either core's `daily`. `ownOptions` names the options that only this game's `generate` has. */
export function dailyOf<Made>(
  generate: (options: DayOptions) => Made,
  date: string,
  options: CommonDailyOptions & CommonGenerateOptions = {},
  ownOptions: readonly string[],
): Made {
  const level = dailyLevel(date);
  // `dates.map(daily)` passes an index here.
  if (typeof options === 'number') options = {};
  const { series, ...others } = definedOptions(options);
  checkOptionNames(others, [
    'series',
    'size',
    'width',
    'height',
    'level',
    'stars',
    'symmetry',
    ...ownOptions,
  ]);
  if (series === undefined) {
    const [other] = Object.keys(others);
    if (other) throw new PuzzleError('BAD_OPTION', `A daily takes ${other} only with a series.`);
    return generate({ level, seed: `daily-${date}` });
  }
  const name = seriesOption(series);
  const stars = starsOn(date, options.stars);
  const isFixed = stars !== undefined || options.level !== undefined;
  // A tiny board lacks some levels of the site's week, and then has the next below.
  const levels: (Level | undefined)[] = isFixed
    ? [options.level]
    : LEVELS.slice(0, LEVELS.indexOf(level) + 1).reverse();
  let failure = '';
  for (const each of levels) {
    for (let attempt = 1; attempt <= SEEDS_PER_DAY; attempt++) {
      try {
        return generate({ ...others, level: each, stars, seed: `${date}/${attempt}/${name}` });
      } catch (error) {
        if (!(error instanceof PuzzleError) || error.code !== 'GAVE_UP') throw error;
        failure = error.message;
      }
    }
  }
  throw new PuzzleError('GAVE_UP', `The series has no puzzle for ${date}. ${failure}`);
}
