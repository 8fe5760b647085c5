// How a table finds the game for a request: among the saved games if it is there, and otherwise from the dealer.
import { encode } from '@puzzles/games';
import type { OpenGame } from './autosave';
import type { AnyPuzzle } from './board';
import { sameChoice, slotOf, type Choice } from './choice';
import type { Deal, Dealer, DealOptions } from './dealer';
import { choiceLike, decodeAs, GAMES } from './games';
import { attemptAtPosition } from './position-attempt';
import { decodePosition } from './position-code';
import type { Session } from './session';
import { putFirst, sameMoves } from './storage/attempts';
import { dealOf, idOf, isStarted, puzzleId } from './storage/saved-game';
import type { Origin, SavedGame, ShelvedGame } from './storage/saved-game';
import type { SavedGames } from './storage/saved-games';

/** A game to open: a saved one, or a new one and where it comes from. */
export type Opening =
  | {
      saved: SavedGame;
      keepsPlace?: boolean;
      /** Whether to open this very attempt, which is saved again if it is not there. */
      chosen?: boolean;
    }
  | { deal: Deal; session?: Session; origin: Origin; date?: string };

function savedCopy(savedGames: SavedGames, puzzle: AnyPuzzle): SavedGame | null {
  return savedGames.find(puzzleId(encode(puzzle)));
}

/** A new puzzle as the player's own game. A seed may give one that is saved already, which then goes on. */
export async function generatedOpening(
  savedGames: SavedGames,
  dealer: Dealer,
  options: DealOptions,
): Promise<Opening> {
  const { game } = savedGames;
  // Takuzu's generator would refuse `largerRegions`, so the option is switched off for a game that lacks it.
  const ignored = options?.largerRegions && !GAMES[game].offersLargerRegions;
  const deal = await dealer.generate(game, ignored ? { ...options, largerRegions: false } : options);
  const saved = savedCopy(savedGames, deal?.puzzle);
  return saved ? { saved } : { deal, origin: 'own' };
}

/** A puzzle from elsewhere, or the saved game of that puzzle. */
export async function sharedOpening(
  savedGames: SavedGames,
  dealer: Dealer,
  puzzle: AnyPuzzle,
): Promise<Opening> {
  const saved = savedCopy(savedGames, puzzle);
  if (!saved) return { deal: await dealer.prove(puzzle), origin: 'shared' };
  // An earlier own game must not take the place of the one that the player has started since.
  const current =
    saved.origin === 'own' && savedGames.own(slotOf(choiceLike({ puzzle, level: saved.level })))[0];
  return { saved, keepsPlace: current && isStarted(current) && current.saved.code !== saved.code };
}

/** A puzzle from elsewhere, at a position from `encodePosition`. */
export async function positionOpening(
  savedGames: SavedGames,
  dealer: Dealer,
  code: string,
  positionText: string,
): Promise<Opening> {
  const puzzle = decodeAs(savedGames.game, code);
  const position = decodePosition(puzzle, positionText);
  const opening = await sharedOpening(savedGames, dealer, puzzle);
  const deal = 'saved' in opening ? dealOf(savedGames.game, opening.saved, puzzle) : opening.deal;
  const saved = attemptAtPosition(deal, position, savedGames.list());
  if (!saved) return opening;
  return { saved, chosen: true, keepsPlace: 'saved' in opening && opening.keepsPlace && !saved.date };
}

/**
 * The kind of the started game that a player expects on coming back to a slot, if there is one. It is the slot's last
 * game. But if that is an unplayed board of another kind, the player only passed by it, and it is the one before.
 * A player who is in the slot sees its last game, played or not.
 */
export function startedChoice(
  [last, beforeLast]: readonly ShelvedGame[],
  isInSlot: boolean,
): Choice | undefined {
  const passedBy =
    !isInSlot &&
    beforeLast &&
    last.saved.moves.length === 0 &&
    !sameChoice(choiceLike(last.deal), choiceLike(beforeLast.deal));
  const expected = passedBy ? beforeLast : last;
  return expected && isStarted(expected) ? choiceLike(expected.deal) : undefined;
}

/** The game that an opening names. A chosen attempt is first saved as the one on the board. */
export function takeGame(savedGames: SavedGames, opening: Opening): OpenGame {
  if (!('saved' in opening)) return { ...opening, date: opening.date ?? null, saved: null };
  const id = idOf(opening.saved);
  if (opening.chosen) {
    savedGames.change(id, (attempts) => {
      const chosen = attempts.find((attempt) => sameMoves(attempt, opening.saved)) ?? opening.saved;
      return chosen === attempts[0] ? attempts : putFirst(attempts, chosen);
    });
  }
  // Read it again: it may be the game that was just closed, which saved a later time.
  const saved = savedGames.find(id) ?? opening.saved;
  const { origin, date } = saved;
  return { deal: dealOf(savedGames.game, saved), origin, date, saved, keepsPlace: opening.keepsPlace };
}
