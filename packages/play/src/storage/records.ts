import type { GameName, Level } from '@puzzles/grid';
import * as v from 'valibot';
import { VARIANTS, type Variant } from '../games/rules';
import { COUNT, DATE, LEVEL, MOMENT, NAME, SIDE } from './fields';
import { MergingMap, type EntryKind } from './merging-map';
import { SavedGames } from './saved-games';
import type { Store } from './store';

// Entries are tuples, since ten years of them must stay far below the storage quota.

/** The solve of a puzzle. */
export type SolveEntry = [
  width: number,
  height: number,
  level: Level | null,
  milliseconds: number,
  hints: number,
  solvedAt: number,
  variant?: Variant,
];

/** The solve of a daily. */
export type DailyEntry = [onTime: boolean, milliseconds: number, solvedAt: number];

/** By puzzle. A device counts only its first solve. Of two devices' the better one stays, so no record is lost. */
const solvesOf = (game: GameName): EntryKind<SolveEntry> => ({
  name: `solves:${game}`,
  id: NAME,
  entry: v.strictTuple([SIDE, SIDE, LEVEL, COUNT, COUNT, MOMENT, v.optional(v.picklist(VARIANTS))]),
  // A tab on the first release writes only the pages that are named by the month alone. It would replace the better
  // of two solves there with the earlier one, and move a page with a variant aside.
  pageOf: (_, entry) => `${new Date(entry[5]).toISOString().slice(0, 7)}:${entry[6] ?? 'plain'}`,
  versionOf: (entry) => (entry[6] ? 2 : 1),
  rank: (a, b) => a[4] - b[4] || a[3] - b[3],
});

/** By date. A solve on the day itself beats a later one. */
const dailiesOf = (game: GameName): EntryKind<DailyEntry> => ({
  name: `dailies:${game}`,
  id: DATE,
  entry: v.strictTuple([v.boolean(), COUNT, MOMENT]),
  pageOf: (date) => date.slice(0, 7),
  rank: (a, b) => Number(b[0]) - Number(a[0]) || a[2] - b[2],
});

/** By lesson: how often it was done correctly. */
const lessonsOf = (game: GameName): EntryKind<number> => ({
  name: `lessons:${game}`,
  id: NAME,
  entry: COUNT,
  pageOf: () => 'all',
  rank: (a, b) => b - a,
});

/** Everything stored about one of the two games. */
export interface GameRecords {
  games: SavedGames;
  solves: MergingMap<SolveEntry>;
  dailies: MergingMap<DailyEntry>;
  lessons: MergingMap<number>;
}

/** Everything stored about both games. */
export type Records = Readonly<Record<GameName, GameRecords>>;

/** The parts of `GameRecords` that are merging maps. */
export const RESULT_KINDS = ['solves', 'dailies', 'lessons'] as const;

/** The records in a store. Nothing is read until it is asked for. */
export function openRecords(store: Store): Records {
  const open = (game: GameName): GameRecords => ({
    games: new SavedGames(store, game),
    solves: new MergingMap(store, solvesOf(game)),
    dailies: new MergingMap(store, dailiesOf(game)),
    lessons: new MergingMap(store, lessonsOf(game)),
  });
  return { takuzu: open('takuzu'), suguru: open('suguru') };
}
