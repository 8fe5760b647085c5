import { PuzzleError, quote } from '../checks/error';
import {
  BOARD_OPTIONS,
  checkOptionNames,
  definedOptions,
  wholeOption,
  type CommonGenerateOptions,
} from '../checks/options';
import { levelBelow, type Stars } from '../terms';
import { dailyLevel } from './daily';
import { dayPuzzle, type CoreGenerator } from './day-puzzle';

/** What `daily` takes in either game, besides the options of `generate`. */
export interface CommonDailyOptions {
  /**
   * The name of a publisher's own daily, of up to 100 characters. Letter case, spare white space and the way that
   * accents are encoded make no difference. Without it the daily is the site's, which takes no other option.
   */
  series?: string;
  /** One number for every day, or seven from Monday. With neither this nor `level`, each weekday has the site's level. */
  stars?: Stars | readonly Stars[];
}

const MAX_NAME_LENGTH = 100;
/** A rare level may not turn up for one seed, although it does for the next. */
const MOST_FAILURES = 16;
/** A small board lacks some levels of the site's week, and such a day has the next level below. */
const FAILURES_BEFORE_EASIER = 2;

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

/** Either core's `daily`. */
export function dailyOf<Made extends { puzzle: unknown }>(
  generator: CoreGenerator<Made>,
  date: string,
  options: CommonDailyOptions & CommonGenerateOptions = {},
): Made {
  const level = dailyLevel(date);
  // `dates.map(daily)` passes an index here.
  if (typeof options === 'number') options = {};
  const { series, ...others } = definedOptions(options);
  checkOptionNames(others, ['series', ...BOARD_OPTIONS, ...generator.ownOptions]);
  if (series === undefined) {
    const [other] = Object.keys(others);
    if (other) throw new PuzzleError('BAD_OPTION', `A daily takes ${other} only with a series.`);
    return generator.generate({ level, seed: `daily-${date}` });
  }
  const name = seriesOption(series);
  const stars = starsOn(date, options.stars);
  const isFixed = stars !== undefined || options.level !== undefined;
  for (let each = level; ; each = levelBelow(each)) {
    const made = isFixed
      ? dayPuzzle(generator, { ...others, stars }, name, date, MOST_FAILURES)
      : dayPuzzle(generator, { ...others, stars, level: each }, name, date, FAILURES_BEFORE_EASIER);
    if (!(made instanceof PuzzleError)) return made;
    if (isFixed || each === 'easy') {
      throw new PuzzleError('GAVE_UP', `The series has no puzzle for ${date}. ${made.message}`);
    }
  }
}
