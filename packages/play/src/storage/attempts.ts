// Every attempt at one puzzle, as a list with the one on the board first. There is more than one when the puzzle
// was played differently on two devices, or restarted after it was solved.
import type { Move } from '../board';
import type { SavedGame } from './saved-game';

/** The attempts at one puzzle, of which none contains another. The first is the one on the board. */
export type Attempts = readonly SavedGame[];

function sameMove(a: Move, b: Move): boolean {
  return (
    a === b ||
    (a.length === b.length && a.every((change, index) => change.every((part, at) => part === b[index][at])))
  );
}

/** Whether `later` has made every move of `earlier`, in the same order. */
function continues(later: SavedGame, earlier: SavedGame): boolean {
  return (
    later.code === earlier.code &&
    later.moves.length >= earlier.moves.length &&
    earlier.moves.every((move, index) => sameMove(move, later.moves[index]))
  );
}

/** Whether two copies are of the same puzzle and have the same moves. */
export function sameMoves(a: SavedGame, b: SavedGame): boolean {
  return a.moves.length === b.moves.length && continues(a, b);
}

/** How many cells are right after all moves. Undone ones count too, so that an undo does not change the order. */
function rightCells({ moves, solution }: SavedGame): number {
  const entries = new Map(moves.flat().map(([cell, value]) => [cell, value]));
  return [...entries].filter(([cell, value]) => value === Number(solution[cell])).length;
}

const priorityOf = ({ priority = 0 }: SavedGame): number => priority;

const checkpointsOf = ({ checkpoint }: SavedGame): number => Number(checkpoint !== null);

const mistakesOf = ({ mistakesShown = [] }: SavedGame): number => mistakesShown.length;

/** Compares what only grows as a game goes on, besides its moves. Negative if `a` has more. */
function compareGains(a: SavedGame, b: SavedGame): number {
  return (
    priorityOf(b) - priorityOf(a) ||
    b.hints - a.hints ||
    checkpointsOf(b) - checkpointsOf(a) ||
    mistakesOf(b) - mistakesOf(a)
  );
}

/** Negative if `a` is to be on the board rather than `b`. No two different copies tie. */
function compare(a: SavedGame, b: SavedGame): number {
  const textOf = (saved: SavedGame): string => JSON.stringify({ ...saved, origin: null });
  return (
    priorityOf(b) - priorityOf(a) ||
    rightCells(b) - rightCells(a) ||
    b.moves.length - a.moves.length ||
    compareGains(a, b) ||
    // The game's own clock comes first, since the devices' clocks may be wrong.
    b.milliseconds - a.milliseconds ||
    b.savedAt - a.savedAt ||
    Number(textOf(a) > textOf(b)) - Number(textOf(a) < textOf(b))
  );
}

/**
 * Whether `b` adds nothing to `a`. Priority counts because a restarted game has no moves, and must not give way
 * to the solved one.
 */
export function contains(a: SavedGame, b: SavedGame): boolean {
  if (compareGains(a, b) > 0 || !continues(a, b)) return false;
  return a.moves.length > b.moves.length || compare(a, b) <= 0;
}

/** Merges copies of a game from anywhere. The result does not depend on their order or on repeats. */
export function mergeAttempts(copies: readonly SavedGame[]): Attempts {
  let kept: SavedGame[] = [];
  for (const copy of copies) {
    if (!kept.some((other) => contains(other, copy)))
      kept = [...kept.filter((other) => !contains(copy, other)), copy];
  }
  // An own game stays that when it was also played through its link. An unplayed board has no say, since it may be
  // removed at any time, and the result would then depend on when.
  const played = copies.filter(({ moves }) => moves.length > 0);
  const origins = (played.length > 0 ? played : copies).map(({ origin }) => origin);
  const origin = origins.includes('own') ? 'own' : origins[0];
  return kept.sort(compare).map((copy) => (copy.origin === origin ? copy : { ...copy, origin }));
}

/** Gives `chosen` a priority above every other attempt's, which puts it on the board. */
export function putFirst(attempts: Attempts, chosen: SavedGame): Attempts {
  const priority = Math.min(Number.MAX_SAFE_INTEGER, Math.max(0, ...attempts.map(priorityOf)) + 1);
  return mergeAttempts([...attempts, { ...chosen, priority }]);
}

/**
 * Takes in a copy that a tab on the first release has saved. That release drops the fields that it does not know, so
 * they come from the attempt that the copy continues. If the copy was played last, it goes on the board.
 */
export function addFromFirstRelease(attempts: Attempts, copy: SavedGame): Attempts {
  const [continued] = attempts
    .filter((attempt) => continues(copy, attempt))
    .sort((a, b) => b.moves.length - a.moves.length);
  const whole = { ...continued, ...copy };
  const merged = mergeAttempts([...attempts, whole]);
  const outranked = merged.findIndex((attempt) => sameMoves(attempt, whole)) > 0;
  return outranked && copy.savedAt > merged[0].savedAt ? putFirst(merged, whole) : merged;
}

/**
 * Replaces the attempt that a tab last saved, `before`, with its present state. If another tab has played on
 * from there, both are kept. After a move (`moved`) the tab's own attempt stays on the board.
 */
export function continueAttempt(
  attempts: Attempts,
  before: SavedGame | null,
  state: SavedGame,
  moved: boolean,
): Attempts {
  const replaced = before && attempts.find((attempt) => sameMoves(attempt, before));
  const { priority } = replaced ?? before ?? {};
  const after = { ...state, ...(replaced?.origin === 'own' && { origin: replaced.origin }) };
  if (priority) after.priority = priority;
  const merged = mergeAttempts([...attempts.filter((attempt) => attempt !== replaced), after]);
  const outranked = merged.findIndex((attempt) => sameMoves(attempt, after)) > 0;
  return moved && outranked ? putFirst(merged, after) : merged;
}
