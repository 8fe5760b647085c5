// What a publisher can choose, and what holds until they have.
import type { GameName, Locale, Stars, Symbols, Symmetry } from '@puzzles/grid';
import { seriesOption } from '@puzzles/grid/internal';
import { GAME_CHOICES, needsRepeatedLines, USUAL_SHAPE } from '../forms/choices';
import type { Difficulty } from '../forms/difficulty';

/** What a publisher has chosen. */
export interface EmbedChoices {
  game: GameName;
  source: 'fresh' | 'daily' | 'series' | 'code';
  /** The name of the publisher's own daily. */
  series: string;
  width: number;
  height: number;
  /** A level or stars. Only a series has a `week` of its own, or one that is `rising` as the site's does. */
  difficulty: Difficulty | 'week' | 'rising';
  /** The stars of each day, from Monday. */
  week: readonly Stars[];
  symmetry: Symmetry | '';
  /** Empty if the reader chooses, and for a game that has none. */
  symbols: Symbols | '';
  /** Empty for the page's own address. */
  shareUrl: string;
  /** Always `false` for a game that has none. */
  largerRegions: boolean;
  /** Always `false` for a game that has none. */
  signs: boolean;
  /** Always `false` for a game that has no such rule, and with signs, which let lines repeat anyway. */
  repeatLines: boolean;
  /** A code that is known to be playable, or `null`. */
  code: string | null;
  locale: Locale;
  theme: 'auto' | 'light' | 'dark';
  controls: 'full' | 'minimal' | 'none';
  /** `null` to store nothing. Every series has the same key, whatever this one is. */
  storageKey: string | null;
  kind: 'script' | 'iframe';
}

/** Whether a source makes its puzzles to the publisher's options. */
export const takesOptions = (source: EmbedChoices['source']): boolean =>
  source === 'fresh' || source === 'series';

/** Whether a series' name is longer than the engines take. */
export function isLongName(series: string): boolean {
  try {
    seriesOption(series);
    return false;
  } catch {
    return series !== '';
  }
}

/** The choices that stand under More options. */
const FOLDED = [
  'symmetry',
  'largerRegions',
  'signs',
  'repeatLines',
  'symbols',
  'locale',
  'theme',
  'controls',
  'shareUrl',
  'storageKey',
] as const;

/** Every choice, from those that the publisher has made. One that the game or the source does not have is off. */
export function completeChoices(chosen: Partial<EmbedChoices>, locale: Locale): EmbedChoices {
  const { game = 'takuzu', width = USUAL_SHAPE[0], height = USUAL_SHAPE[1], difficulty = 'rising' } = chosen;
  const { option, hasDistinctLines, hasSymbols } = GAME_CHOICES[game];
  const isSeries = chosen.source === 'series';
  const signs = option === 'signs' && (chosen.signs ?? false);
  return {
    game,
    source: 'fresh',
    width,
    height,
    week: [1, 2, 3, 4, 5, 6, 4],
    symmetry: '',
    code: null,
    locale,
    // The element's own default follows the reader's system, which puts a dark board on a light page.
    theme: 'light',
    controls: 'full',
    storageKey: isSeries ? '' : null,
    kind: 'script',
    ...chosen,
    series: chosen.series?.trim() ?? '',
    shareUrl: chosen.shareUrl?.trim() ?? '',
    difficulty: !isSeries && (difficulty === 'rising' || difficulty === 'week') ? 'easy' : difficulty,
    symbols: (hasSymbols && chosen.symbols) || '',
    largerRegions: option === 'largerRegions' && (chosen.largerRegions ?? false),
    signs,
    repeatLines:
      hasDistinctLines &&
      !signs &&
      (chosen.repeatLines || needsRepeatedLines({ game, shape: [width, height], signs })),
  };
}

/** Whether a choice under More options is not the usual one for this puzzle. */
export function hasOtherOptions(choices: EmbedChoices, locale: Locale): boolean {
  const { game, source, width, height } = choices;
  const usual = completeChoices({ game, source, width, height }, locale);
  return FOLDED.some((name) => choices[name] !== usual[name]);
}
