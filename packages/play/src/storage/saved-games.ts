import type { GameName } from '@puzzles/games';
import * as v from 'valibot';
import { slotOf } from '../choice';
import { choiceLike } from '../games';
import { addFromFirstRelease, contains, mergeAttempts, type Attempts } from './attempts';
import { MOMENT } from './fields';
import {
  attemptsAt,
  dealOf,
  idOf,
  isStarted,
  puzzleId,
  readSavedGame,
  shelve,
  versionOfGame,
} from './saved-game';
import type { SavedGame, ShelvedGame } from './saved-game';
import type { RecordFormat, Store } from './store';

/** How many boards with nothing left to lose are kept, in each group that `prune` forms. */
const SPARE_BOARDS = 40;

/** The started games that an import has put before every game last played up to the moment `until`. */
interface FirstInLine {
  ids: string[];
  until: number;
}

const FIRST_IN_LINE: RecordFormat<FirstInLine> = {
  read: (fields) => ({
    value: v.parse(v.object({ ids: v.array(v.string()), until: MOMENT }), fields),
    intact: true,
  }),
  fieldsOf: (first) => first,
};

const OTHERS = v.object({ others: v.optional(v.array(v.unknown()), []) });

function formatOf(game: GameName, id: string): RecordFormat<Attempts> {
  return {
    read(fields) {
      const copies = [fields, ...v.parse(OTHERS, fields).others].map((copy) => readSavedGame(game, copy));
      const valid = copies.filter((copy): copy is SavedGame => copy !== null && idOf(copy) === id);
      if (valid.length === 0) throw new Error('No attempt can be read.');
      return { value: mergeAttempts(valid), intact: valid.length === copies.length };
    },
    fieldsOf: ([first, ...others]) => (others.length > 0 ? { ...first, others } : first),
    versionOf: ([first]) => versionOfGame(first),
    earlier: {
      name: `game:${game}:${id}`,
      merge: (attempts, copies) => copies.reduce(addFromFirstRelease, attempts),
    },
  };
}

/** The first game of each key, in their order. */
function firstOfEach(games: readonly ShelvedGame[], keyOf: (game: ShelvedGame) => unknown): ShelvedGame[] {
  const keys = new Set<unknown>();
  return games.filter((game) => !keys.has(keyOf(game)) && keys.add(keyOf(game)));
}

const isOwn = ({ saved }: ShelvedGame): boolean => saved.origin === 'own';

const slotOfGame = ({ deal }: ShelvedGame): string => slotOf(choiceLike(deal));

/** The player's current game in each slot, from games in the order of `list`. */
export function currentGames(games: readonly ShelvedGame[]): ShelvedGame[] {
  return firstOfEach(games.filter(isOwn), slotOfGame);
}

/**
 * The saved games of Takuzu, or those of Suguru. Each is stored under its own id, so none overwrites another.
 * Changes are saved when the store is next asked to.
 */
export class SavedGames {
  /** The games last listed. Decoding them all again would hold up every new puzzle. */
  private opened = new Map<string, ShelvedGame>();

  constructor(
    private readonly store: Store,
    readonly game: GameName,
  ) {}

  attempts(id: string): Attempts {
    return this.store.read(this.nameOf(id), formatOf(this.game, id)) ?? [];
  }

  /** The attempt that is on the board. */
  find(id: string): SavedGame | null {
    return this.attempts(id)[0] ?? null;
  }

  /** Whether a reload would find every one of these copies of a game, or attempts that have gone further. */
  hasSaved(id: string, copies: Attempts): boolean {
    const saved = this.store.readSaved(this.nameOf(id), formatOf(this.game, id)) ?? [];
    return copies.every((copy) => saved.some((attempt) => contains(attempt, copy)));
  }

  /** Every saved game, the one played last first, except for those that `putFirstInLine` has moved up. */
  list(): ShelvedGame[] {
    const { ids = [], until = 0 } = this.store.read(`first:${this.game}`, FIRST_IN_LINE) ?? {};
    const placed = this.ids().flatMap((id) => {
      const [saved, ...others] = this.attempts(id);
      if (!saved) return [];
      const game = this.open(saved, others);
      const movedUp = ids.includes(id) && isStarted(game);
      return { game, place: Math.max(saved.savedAt, movedUp ? until + 0.5 : 0) };
    });
    const games = placed
      .sort((a, b) => b.place - a.place || b.game.saved.savedAt - a.game.saved.savedAt)
      .map(({ game }) => game);
    this.opened = new Map(games.map((game) => [game.saved.code, game]));
    return games;
  }

  /** The player's own games, in one slot or in all, in the order of `list`. */
  own(slot?: string): ShelvedGame[] {
    return this.list().filter((game) => isOwn(game) && (!slot || slotOfGame(game) === slot));
  }

  /** The latest `savedAt` that `list` sorts by. A game saved after it comes first. */
  lastPlayedAt(): number {
    const until = this.store.read(`first:${this.game}`, FIRST_IN_LINE)?.until ?? 0;
    return this.list().reduce((last, { saved }) => Math.max(last, saved.savedAt), until);
  }

  change(id: string, change: (attempts: Attempts) => Attempts): void {
    this.store.change(this.nameOf(id), formatOf(this.game, id), (stored) => {
      const attempts = change(stored ?? []);
      // The store writes nothing if it gets the same list back.
      if (attempts.length === stored?.length && attempts.every((each, at) => each === stored[at]))
        return stored;
      return attempts.length > 0 ? attempts : null;
    });
  }

  /** Merges copies of a game from elsewhere in. */
  merge(id: string, copies: Attempts): void {
    this.change(id, (attempts) => mergeAttempts([...attempts, ...copies]));
  }

  /** Removes a game as this tab knows it, and returns what it held. Moves that another tab has made since stay. */
  remove(id: string): Attempts {
    const known = this.attempts(id);
    this.change(id, (attempts) =>
      attempts.filter((attempt) => !known.some((each) => contains(each, attempt))),
    );
    return known;
  }

  /**
   * Of those games that are started, moves the latest in each slot before all others. After an import, an
   * unplayed or solved board of one device then does not take the place of a started game of the other.
   */
  putFirstInLine(ids: ReadonlySet<string>): void {
    const started = this.own()
      .filter((game) => isStarted(game) && ids.has(idOf(game.saved)))
      .sort((a, b) => b.saved.savedAt - a.saved.savedAt);
    const first = { ids: currentGames(started).map(({ saved }) => idOf(saved)), until: this.lastPlayedAt() };
    this.store.change(`first:${this.game}`, FIRST_IN_LINE, () => (first.ids.length > 0 ? first : null));
  }

  /**
   * Removes old boards that hold nothing to lose: those without moves, and those of puzzles that have been solved.
   * The last own game of each kind stays, and so does the game `openId`.
   */
  prune(solves: ReadonlyMap<string, unknown>, openId?: string): void {
    const games = this.list();
    const lastOfKind = new Set(
      firstOfEach(games.filter(isOwn), ({ deal }) => JSON.stringify(choiceLike(deal))),
    );
    // Each group has its own count, so that neither many quick games nor a look through the calendar pushes out
    // a solved daily. An unplayed own board is of no use once another has replaced it.
    const room = { solvedOwn: SPARE_BOARDS, solved: SPARE_BOARDS, unplayedOwn: 0, unplayed: SPARE_BOARDS };
    for (const game of games) {
      const id = idOf(game.saved);
      const solved = game.solved || solves.has(puzzleId(game.saved.code));
      if (lastOfKind.has(game) || id === openId) continue;
      const attempts = attemptsAt(game);
      if (!solved && attempts.some(({ saved }) => saved.moves.length > 0)) continue;
      // Solving from somebody else's position does not finish the player's own attempt.
      const ownAttempts = attempts.filter(({ saved }) => !saved.fromPosition);
      if (ownAttempts.length < attempts.length && ownAttempts.some(isStarted)) continue;
      if (room[`${solved ? 'solved' : 'unplayed'}${isOwn(game) ? 'Own' : ''}`]-- <= 0) this.remove(id);
    }
  }

  /** The ids of the games under this release's names and under the first release's. */
  private ids(): string[] {
    const ids = [this.nameOf(''), `game:${this.game}:`].flatMap((start) =>
      this.store.names(start).map((name) => name.slice(start.length)),
    );
    return [...new Set(ids)].sort();
  }

  private open(saved: SavedGame, others: Attempts = []): ShelvedGame {
    const known = this.opened.get(saved.code);
    if (known?.saved === saved && !known.others && others.length === 0) return known;
    const game = shelve(saved, dealOf(this.game, saved, known?.deal.puzzle));
    return others.length > 0 ? { ...game, others: others.map((other) => this.open(other)) } : game;
  }

  private nameOf(id: string): string {
    return `attempts:${this.game}:${id}`;
  }
}
