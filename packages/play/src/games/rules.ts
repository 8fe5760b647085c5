import type { Level } from '@puzzles/grid';
import type { AnyPosition, AnyPuzzle, Board, Grid, Move } from '../board';
import type { Command, KeyPress } from '../keys';

/** The kind of puzzle that a player asks for. */
export interface Choice {
  size: number;
  level: Level;
  /** Suguru only. */
  largerRegions: boolean;
}

/**
 * Why a cell is marked: it is one of three alike, its line has too many of a kind,
 * its line is the same as another, or it is not the solution's digit.
 */
export type Fault = 'triple' | 'count' | 'twin-lines' | 'wrong';

/** How one puzzle is played. */
export interface Rules {
  code: string;
  number: number;
  /** The values that a cell can take, in the order that tapping goes through them. */
  valuesAt(cell: number): number[];
  /** What entering `value` does, or nothing if it makes no sense there. */
  enter(board: Board, cell: number, value: number, asNote: boolean): Move;
  /** The board with every candidate pencilled in. */
  withAutoNotes(board: Board): Board;
  faults(grid: Grid, solution: Grid): ReadonlyMap<number, readonly Fault[]>;
  isSolved(grid: Grid): boolean;
  positionOf(board: Board): AnyPosition;
}

/** What differs between the games, before there is a puzzle. */
export interface Game<Puzzle extends AnyPuzzle = AnyPuzzle> {
  /** The sizes on offer. */
  sizes: readonly number[];
  /** The choices that are one tap away. */
  classics: readonly Choice[];
  firstChoice: Choice;
  decode(code: string): Puzzle;
  rulesFor(puzzle: Puzzle): Rules;
  /** The choice that gives puzzles like this one. */
  choiceFor(puzzle: Puzzle, level: Level): Choice;
  /** The game's own keys. `digit` is the physical digit key, if it is one. */
  commandFor(press: KeyPress, letter: string, digit: number | null): Command | null;
}

export const sameChoice = (a: Choice, b: Choice): boolean =>
  a.size === b.size && a.level === b.level && a.largerRegions === b.largerRegions;
