// The names and limits that every package uses.

/** The name of a game, as in a puzzle's `game`. */
export type GameName = 'takuzu' | 'suguru';

/** Both games, in the order in which they are shown. */
export const GAME_NAMES: readonly GameName[] = ['takuzu', 'suguru'];

/** How hard a puzzle is: the lowest level whose techniques, with those below it, finish the board. */
export type Level = 'easy' | 'medium' | 'hard' | 'expert';

/** Every level, easiest first. */
export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard', 'expert'];

/** Whether `level` is `limit` or an easier one. */
export function isAtMost(level: Level, limit: Level): boolean {
  return LEVELS.indexOf(level) <= LEVELS.indexOf(limit);
}

/** The next easier level. Easy has none, and gives itself. */
export function levelBelow(level: Level): Level {
  return LEVELS[LEVELS.indexOf(level) - 1] ?? level;
}

/** How hard a puzzle feels, whatever its size. */
export type Stars = 1 | 2 | 3 | 4 | 5 | 6 | 7;

/** Every number of stars, fewest first. */
export const STARS: readonly Stars[] = [1, 2, 3, 4, 5, 6, 7];

/** The level of the puzzles that are generated with this many stars. Those of seven are beyond expert. */
export function levelOfStars(stars: Stars): Level | null {
  return stars === 7 ? null : LEVELS[stars <= 4 ? (stars - 1) >> 1 : stars - 3];
}

/** The level of each technique in a core's table, in the table's order. */
export function levelsOf<Id extends string>(table: Record<Id, { level: Level }>): Record<Id, Level> {
  const rows = Object.entries<{ level: Level }>(table);
  return Object.fromEntries(rows.map(([id, { level }]) => [id, level])) as Record<Id, Level>;
}

/** How Takuzu's pieces are shown: as discs and rings, as 1 and 0, or as X and O. */
export type Symbols = 'shapes' | 'digits' | 'letters';

/** Every set of symbols. */
export const SYMBOLS: readonly Symbols[] = ['shapes', 'digits', 'letters'];

/** The sides of a board that can be read and solved. */
export const READ_SIDES = { min: 2, max: 50 } as const;

/** The sides of a board that can be generated. */
export const GENERATED_SIDES = { min: 4, max: 30 } as const;

/** The most characters in the text or code of one puzzle. */
export const MAX_TEXT_LENGTH = 1_048_576;

/** How givens may stand: the same after a half turn, or the same on the left as on the right. */
export type Symmetry = 'rotate' | 'mirror';

/** Every symmetry. */
export const SYMMETRIES: readonly Symmetry[] = ['rotate', 'mirror'];
