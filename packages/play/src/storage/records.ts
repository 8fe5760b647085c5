import type { GameName } from '@puzzles/grid';
import { Ledger } from './ledger';
import { dailiesOf, lessonsOf, solvesOf, type DailyEntry, type SolveEntry } from './ledgers';
import { Shelf } from './shelf';
import type { Store } from './store';

/** Everything stored about one of the two games. */
export interface GameRecords {
  shelf: Shelf;
  solves: Ledger<SolveEntry>;
  dailies: Ledger<DailyEntry>;
  lessons: Ledger<number>;
}

export type Records = Readonly<Record<GameName, GameRecords>>;

export const LEDGERS = ['solves', 'dailies', 'lessons'] as const;

export function openRecords(store: Store): Records {
  const open = (game: GameName): GameRecords => ({
    shelf: new Shelf(store, game),
    solves: new Ledger(store, solvesOf(game)),
    dailies: new Ledger(store, dailiesOf(game)),
    lessons: new Ledger(store, lessonsOf(game)),
  });
  return { takuzu: open('takuzu'), suguru: open('suguru') };
}
