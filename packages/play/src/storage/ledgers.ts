import type { GameName, Level } from '@puzzles/grid';
import * as v from 'valibot';
import { COUNT, DATE, LEVEL, MOMENT, NAME, SIDE } from './fields';
import type { LedgerKind } from './ledger';

// Entries are tuples, since ten years of them must stay far below the storage quota.

export type SolveEntry = [
  width: number,
  height: number,
  level: Level | null,
  milliseconds: number,
  hints: number,
  solvedAt: number,
];

export type DailyEntry = [onTime: boolean, milliseconds: number, solvedAt: number];

/** By puzzle. Only the first solve of a puzzle counts. */
export const solvesOf = (game: GameName): LedgerKind<SolveEntry> => ({
  name: `solves:${game}`,
  id: NAME,
  entry: v.strictTuple([SIDE, SIDE, LEVEL, COUNT, COUNT, MOMENT]),
  pageOf: (_, entry) => new Date(entry[5]).toISOString().slice(0, 7),
  rank: (a, b) => a[5] - b[5],
});

/** By date. A solve on the day itself beats a later one. */
export const dailiesOf = (game: GameName): LedgerKind<DailyEntry> => ({
  name: `dailies:${game}`,
  id: DATE,
  entry: v.strictTuple([v.boolean(), COUNT, MOMENT]),
  pageOf: (date) => date.slice(0, 7),
  rank: (a, b) => Number(b[0]) - Number(a[0]) || a[2] - b[2],
});

/** By lesson: how often it was done rightly. */
export const lessonsOf = (game: GameName): LedgerKind<number> => ({
  name: `lessons:${game}`,
  id: NAME,
  entry: COUNT,
  pageOf: () => 'all',
  rank: (a, b) => b - a,
});
