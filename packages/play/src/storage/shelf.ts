import type { GameName } from '@puzzles/grid';
import type { Deal } from '../dealer';
import { dealOf, idOf, readSavedGame, standingOf, type SavedGame } from './saved-game';
import type { Store } from './store';

/** How many games of one kind are kept besides each size's own board. */
const SPARE_GAMES = 40;

/** A saved game, opened. */
export interface ShelvedGame {
  saved: SavedGame;
  deal: Deal;
  /** The share of its empty cells that are filled, from 0 to 1. */
  filled: number;
  solved: boolean;
}

/**
 * One game's saves, each under its own puzzle, so that no game ever overwrites another.
 * A size's own board is simply the game of that size played last.
 */
export class Shelf {
  /** The games last listed. Decoding them all again would hold up every new puzzle. */
  private opened = new Map<string, ShelvedGame>();

  constructor(
    private readonly store: Store,
    private readonly game: GameName,
  ) {}

  find(id: string): SavedGame | null {
    return this.store.read(this.nameOf(id), (fields) => {
      const value = readSavedGame(this.game, fields);
      return { value, whole: idOf(value) === id };
    });
  }

  /** Every saved game, the one played last first. */
  list(): ShelvedGame[] {
    const start = this.nameOf('');
    const games = this.store
      .names(start)
      .flatMap((name) => this.find(name.slice(start.length)) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt)
      .map((saved) => this.open(saved));
    this.opened = new Map(games.map((game) => [game.saved.code, game]));
    return games;
  }

  put(saved: SavedGame): void {
    const id = idOf(saved);
    this.find(id);
    this.store.write(this.nameOf(id), saved);
  }

  /** Drops what nobody will miss: finished and untouched games first, then those left longest. */
  tidy(): void {
    const sizes = new Set<number>();
    const spare = this.list().filter(({ saved, deal }, index) => {
      const isBoardOfSize = saved.origin === 'own' && !sizes.has(deal.puzzle.width);
      if (isBoardOfSize) sizes.add(deal.puzzle.width);
      return !isBoardOfSize && index > 0;
    });
    const done = ({ saved, solved }: ShelvedGame): boolean => solved || saved.moves.length === 0;
    const kept = [
      ...spare.filter((game) => !done(game)),
      ...spare.filter((game) => done(game) && game.saved.origin !== 'own'),
    ];
    const keep = new Set(kept.slice(0, SPARE_GAMES));
    for (const game of spare) if (!keep.has(game)) this.store.write(this.nameOf(idOf(game.saved)), null);
  }

  private open(saved: SavedGame): ShelvedGame {
    const known = this.opened.get(saved.code);
    if (known?.saved === saved) return known;
    const deal = dealOf(this.game, saved, known?.deal.puzzle);
    return { saved, deal, ...standingOf(deal, saved) };
  }

  private nameOf(id: string): string {
    return `game:${this.game}:${id}`;
  }
}
