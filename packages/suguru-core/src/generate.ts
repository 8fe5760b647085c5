import { dailyDrawn, generateDrawn } from './generate/drawn/generate';
import { dailyGrown, generateGrown } from './generate/grown';
import type {
  DailyOptions,
  Generated,
  GeneratedByStars,
  GenerateOptions,
  StarsOptions,
} from './generate/request';

export type { DailyOptions, Generated, GeneratedByStars, GenerateOptions, StarsOptions };

/** Makes a puzzle of exactly the stars asked for. `GAVE_UP` if a board of under 64 cells has none. */
export function generate(options: StarsOptions): GeneratedByStars;
/** Makes a puzzle of exactly the level asked for. `GAVE_UP` where no such puzzle turns up. */
export function generate(options?: GenerateOptions): Generated;
export function generate(options: GenerateOptions = {}): GeneratedByStars {
  return options?.regions === undefined ? generateGrown(options) : generateDrawn(options);
}

/** The puzzle of a publisher's own `series` for a date. `GAVE_UP` if the board has none of that day's level or stars. */
export function daily(date: string, options: DailyOptions | undefined): GeneratedByStars;
/** The classic 8×8 of a calendar date such as `2026-12-25`, the same for everybody and in every release. */
export function daily(date: string): Generated;
export function daily(date: string, options?: DailyOptions): GeneratedByStars {
  return options?.regions === undefined ? dailyGrown(date, options) : dailyDrawn(date, options);
}
