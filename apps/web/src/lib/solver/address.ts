// What the solver's address holds: a draft, or a game's code and position, and the step that is shown.
import { decode, encode, PuzzleError, type Puzzle } from '@puzzles/games';
import { readSolverLink, solverLinkFields } from '@puzzles/grid/internal';
import { decodePosition, type AnyPosition } from '@puzzles/play';
import { fragmentValue } from '$lib/site/links';

/** A puzzle that came from a game, by a link with `p` and perhaps `at`. */
export interface LinkedGame {
  puzzle: Puzzle;
  /** The link's `at`, as it was written. */
  at: string | null;
  /** `null` without an `at`, or with a damaged one. */
  position: AnyPosition | null;
}

export function linkedGame(puzzle: Puzzle, at: string | null): LinkedGame {
  try {
    return { puzzle, at, position: at === null ? null : decodePosition(puzzle, at) };
  } catch (error) {
    if (error instanceof PuzzleError) return { puzzle, at, position: null };
    throw error;
  }
}

interface Address {
  draft: Puzzle;
  linked: LinkedGame | null;
  /** `null` for a draft that has not been solved. */
  step: number | null;
}

/** What an address holds, why it cannot be opened, or `null` if it holds no puzzle. */
export function readAddress(url: string): Address | 'damagedLink' | 'newerLink' | null {
  const { hash } = new URL(url);
  const fields = new URLSearchParams(hash.slice(1));
  const step = /^\d+$/.test(fields.get('step') ?? '') ? Number(fields.get('step')) : null;
  const code = fragmentValue(hash, 'p');
  if (code === null) {
    const draft = readSolverLink(`#${fields}`);
    return draft === 'damaged' ? 'damagedLink' : draft && { draft, linked: null, step };
  }
  try {
    const draft = decode(code);
    return { draft, linked: linkedGame(draft, fragmentValue(hash, 'at')), step: step ?? 0 };
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return error.code === 'NEWER_VERSION' ? 'newerLink' : 'damagedLink';
  }
}

/** The fragment of an address, without its `#`. */
export function writeAddress({ draft, linked, step }: Address): string {
  const fields = new URLSearchParams(linked ? { p: encode(draft) } : solverLinkFields(draft));
  if (linked && linked.at !== null) fields.set('at', linked.at);
  if (step !== null) fields.set('step', String(step));
  return String(fields);
}
