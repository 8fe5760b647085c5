import { LOCALES, type Locale, type Symbols } from '@puzzles/grid';
import { SYMBOLS } from '@puzzles/grid/internal';
import * as v from 'valibot';
import { wholeNumber } from './fields';
import type { RecordFormat } from './store';

/** A player's preferences. Those that `Progress` gives have every field. */
export interface Settings {
  theme: 'auto' | 'light' | 'dark';
  /** The language chosen, or `null` until there is a choice. */
  locale: Locale | null;
  /** Takuzu's pieces: discs and rings, 1 and 0, or X and O. */
  symbols: Symbols;
  /** Takuzu's counters. */
  counters: boolean;
  /** Whether Takuzu marks broken rules. */
  markBrokenRules: boolean;
  /** Whether Suguru marks a wrong digit at once, rather than at Check. */
  markWrongDigits: boolean;
  /** Whether Suguru marks equal digits that touch or share a region, while `markWrongDigits` is off. */
  markClashes?: boolean;
  /** Whether the player chooses a Suguru digit first, and then its cells. */
  digitFirst?: boolean;
  /** Whether the clock is out of sight during play. It still runs. */
  hideClock?: boolean;
  /** Whether hints skip their first stage. */
  skipNudge: boolean;
  /** Cell size in focus mode, in CSS pixels. With `null` it suits the board and the screen. */
  focusCellSize: number | null;
}

// Every field has a default, so that a later release can add one without a new version. Such a field is optional in
// the type, so that a program which writes out a whole `Settings` still compiles.
const SETTINGS: v.GenericSchema<unknown, Required<Settings>> = v.looseObject({
  theme: v.optional(v.picklist(['auto', 'light', 'dark']), 'auto'),
  locale: v.optional(v.nullable(v.picklist(LOCALES)), null),
  symbols: v.optional(v.picklist(SYMBOLS), 'shapes'),
  counters: v.optional(v.boolean(), false),
  markBrokenRules: v.optional(v.boolean(), true),
  markWrongDigits: v.optional(v.boolean(), true),
  markClashes: v.optional(v.boolean(), false),
  digitFirst: v.optional(v.boolean(), false),
  hideClock: v.optional(v.boolean(), false),
  skipNudge: v.optional(v.boolean(), false),
  focusCellSize: v.optional(v.nullable(wholeNumber(8, 200)), null),
});

/** Checks stored settings and fills in the defaults. It throws valibot's error. */
export function readSettings(fields: unknown): Required<Settings> {
  return v.parse(SETTINGS, fields);
}

/** How settings are stored. */
export const SETTINGS_FORMAT: RecordFormat<Required<Settings>> = {
  read: (fields) => ({ value: readSettings(fields), intact: true }),
  fieldsOf: (settings) => settings,
};
