import { encode, isSolved, PuzzleError, type GameName, type Level } from '@puzzles/games';
import { hashText } from '@puzzles/grid/internal';
import * as v from 'valibot';
import { applyMoves, boardOf, maskOf, type Move } from '../board';
import type { Deal } from '../dealer';
import { decodeAs, rulesFor } from '../games';
import type { Attempt } from '../history';
import { COUNT, DATE, LEVEL, MOMENT, NAME } from './fields';
import type { Store } from './store';

/** Where a puzzle came from: the player's own choice, the daily, or a link or import. */
export type Origin = 'own' | 'daily' | 'shared';

/** A game as it is stored and exported. */
export interface SavedGame extends Attempt {
  /** The whole puzzle. */
  code: string;
  /** One digit a cell. */
  solution: string;
  level: Level | null;
  origin: Origin;
  /** The date of a daily, and otherwise `null`. */
  date: string | null;
  /** When it was last played, in milliseconds since 1970. */
  savedAt: number;
}

const MOVE = v.array(v.strictTuple([COUNT, v.nullable(COUNT), COUNT]));

const SAVED_GAME: v.GenericSchema<unknown, SavedGame> = v.object({
  code: v.string(),
  solution: v.pipe(v.string(), v.regex(/^\d+$/)),
  level: LEVEL,
  origin: v.picklist(['own', 'daily', 'shared']),
  date: v.nullable(DATE),
  savedAt: MOMENT,
  moves: v.array(MOVE),
  played: COUNT,
  checkpoint: v.nullable(MOVE),
  milliseconds: COUNT,
  paused: v.boolean(),
  hints: COUNT,
  hinted: v.array(NAME),
});

/** A 53-bit hash of a puzzle's code: long enough that two puzzles of one player will not share one. */
export function puzzleId(code: string): string {
  return (hashText(code, 1) * 2 ** 21 + (hashText(code, 2) >>> 11)).toString(36);
}

/** The id under which a game is saved. */
export function idOf({ code, date }: Pick<SavedGame, 'code' | 'date'>): string {
  return date === null ? puzzleId(code) : dailyId(date);
}

/** The id of a date's daily. */
export function dailyId(date: string): string {
  return `daily-${date}`;
}

/** The puzzle, solution and level of a saved game. Pass `puzzle` if its code has been decoded already. */
export function dealOf(
  game: GameName,
  { code, solution, level }: SavedGame,
  puzzle = decodeAs(game, code),
): Deal {
  return { puzzle, solution: [...solution].map(Number), level };
}

/** The share of the empty cells that an attempt has filled, and whether it solves the puzzle. */
function completionOf(
  { puzzle, solution }: Deal,
  { moves, played }: Attempt,
): { filled: number; solved: boolean } {
  const { grid } = applyMoves(boardOf({ grid: puzzle.givens }), moves.slice(0, played));
  const open = grid.filter((_, cell) => puzzle.givens[cell] === null);
  return {
    filled: open.filter((value) => value !== null).length / Math.max(1, open.length),
    solved: grid.every((value, cell) => value === solution[cell]),
  };
}

/** Checks a saved game's shape, and that its solution and every move fit its puzzle. */
export function readSavedGame(game: GameName, fields: unknown): SavedGame {
  const saved = v.parse(SAVED_GAME, fields);
  const { puzzle, solution } = dealOf(game, saved);
  const rules = rulesFor(puzzle);
  const allowed = puzzle.givens.map((given, cell) => (given === null ? maskOf(rules.valuesAt(cell)) : 0));
  const fits = (move: Move): boolean =>
    move.every(([cell, value, notes]) => {
      const used = value === null ? notes : 2 ** value;
      return (
        allowed[cell] > 0 &&
        used <= allowed[cell] &&
        (used & ~allowed[cell]) === 0 &&
        (value === null || notes === 0)
      );
    });
  const valid =
    encode(puzzle) === saved.code &&
    isSolved(puzzle, solution) &&
    saved.played <= saved.moves.length &&
    (saved.origin === 'daily') === (saved.date !== null) &&
    saved.moves.every((move) => move.length > 0 && fits(move)) &&
    fits(saved.checkpoint ?? []);
  if (!valid) throw new PuzzleError('BAD_PUZZLE', 'The saved game does not fit its puzzle.');
  return saved;
}

/** How many games are kept besides the one played last and the player's latest own game of each size. */
const SPARE_GAMES = 40;

/** A saved game with its puzzle decoded. */
export interface ShelvedGame {
  saved: SavedGame;
  deal: Deal;
  /** The share of its empty cells that are filled, from 0 to 1. */
  filled: number;
  solved: boolean;
}

/**
 * The saved games of Takuzu, or those of Suguru. Each is stored under its own id, so none overwrites another.
 */
export class SavedGames {
  /** The games last listed. Decoding them all again would hold up every new puzzle. */
  private opened = new Map<string, ShelvedGame>();

  constructor(
    private readonly store: Store,
    private readonly game: GameName,
  ) {}

  find(id: string): SavedGame | null {
    return this.store.read(this.nameOf(id), (fields) => {
      const value = readSavedGame(this.game, fields);
      return { value, intact: idOf(value) === id };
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
    // If the stored record is unreadable, reading it first makes the store keep a copy before it is
    // overwritten.
    this.find(id);
    this.store.write(this.nameOf(id), saved);
  }

  /** Removes the games beyond `SPARE_GAMES`: finished and unplayed ones first, then those played longest ago. */
  prune(): void {
    const sizes = new Set<number>();
    const spare = this.list().filter(({ saved, deal }, index) => {
      const isLatestOfSize = saved.origin === 'own' && !sizes.has(deal.puzzle.width);
      if (isLatestOfSize) sizes.add(deal.puzzle.width);
      return !isLatestOfSize && index > 0;
    });
    const done = ({ saved, solved }: ShelvedGame): boolean => solved || saved.moves.length === 0;
    // Finished or unplayed own games are always removed, since only a daily or a link can be opened again.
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
    return { saved, deal, ...completionOf(deal, saved) };
  }

  private nameOf(id: string): string {
    return `game:${this.game}:${id}`;
  }
}
