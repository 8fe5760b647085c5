import { cellName } from '@puzzles/grid';
import { cellsOfLine } from '@puzzles/grid/internal';
import type { Grid } from '@puzzles/play';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import type { Draft } from './draft';
import { regionSizes } from './regions';

/** Where a puzzle with no solution breaks. */
export interface Breach {
  reason: (takuzu.Conflict | suguru.Conflict)['rule'] | 'too-high' | 'no-digit' | 'no-place';
  cells: number[];
  /** The cells as people read them, and a whole line by its ends. */
  names: string[];
  /** The digit that is too high or has no place. */
  digit?: number;
  /** The givens, with any entries that they force on the way there. */
  grid: Grid;
  /** Whether it shows only after some reasoning. */
  deduced: boolean;
}

type Found = Pick<Breach, 'reason' | 'cells' | 'names' | 'digit'>;

function atCells({ width }: Draft, reason: Breach['reason'], cells: number[]): Found {
  return { reason, cells, names: cells.map((cell) => cellName(cell, width)) };
}

function atLines({ width }: Draft, reason: Breach['reason'], lines: number[][]): Found {
  const names = lines.map((line) => `${cellName(line[0], width)}–${cellName(line[line.length - 1], width)}`);
  return { reason, cells: lines.flat(), names };
}

function takuzuConflict(puzzle: takuzu.Puzzle, grid: takuzu.Grid): Found | undefined {
  const conflict = takuzu.conflicts(puzzle, grid).at(0);
  if (!conflict) return undefined;
  if (conflict.rule === 'triple') return atCells(puzzle, 'triple', conflict.cells);
  const lines = conflict.rule === 'count' ? [conflict.line] : conflict.lines;
  return atLines(
    puzzle,
    conflict.rule,
    lines.map((line) => cellsOfLine(puzzle, line)),
  );
}

function takuzuBreach(puzzle: takuzu.Puzzle): Breach | null {
  const plain = takuzuConflict(puzzle, puzzle.givens);
  if (plain) return { ...plain, grid: puzzle.givens, deduced: false };
  const { grid } = takuzu.solve(puzzle);
  const found = takuzuConflict(puzzle, grid);
  return found ? { ...found, grid, deduced: true } : null;
}

function suguruDeadEnd(puzzle: suguru.Puzzle, { grid, steps }: suguru.Solved): Found | undefined {
  const left = suguru.candidates(puzzle, grid);
  for (const { cell, value } of steps.flatMap(({ eliminate }) => eliminate)) {
    left[cell] = left[cell].filter((digit) => digit !== value);
  }
  const stranded = grid.findIndex((value, cell) => value === null && left[cell].length === 0);
  if (stranded >= 0) return atCells(puzzle, 'no-digit', [stranded]);
  for (const region of new Set(puzzle.regions)) {
    const cells = [...grid.keys()].filter((cell) => puzzle.regions[cell] === region);
    const placeable = cells.flatMap((cell) => grid[cell] ?? left[cell]);
    const digit = cells.map((_, index) => index + 1).find((wanted) => !placeable.includes(wanted));
    if (digit) return { ...atCells(puzzle, 'no-place', cells), digit };
  }
  return undefined;
}

function suguruBreach(puzzle: suguru.Puzzle): Breach | null {
  const plain = suguru.conflicts(puzzle, puzzle.givens).at(0);
  if (plain) return { ...atCells(puzzle, plain.rule, plain.cells), grid: puzzle.givens, deduced: false };
  const solved = suguru.solve(puzzle);
  const found = suguruDeadEnd(puzzle, solved);
  return found ? { ...found, grid: solved.grid, deduced: true } : null;
}

/** A given above its region's size. The engines refuse such a Suguru outright. */
export function digitTooHigh(draft: suguru.Puzzle): Breach | null {
  const sizes = regionSizes(draft);
  const cell = draft.givens.findIndex((given, at) => given !== null && given > sizes[at]);
  if (cell < 0) return null;
  const digit = Number(draft.givens[cell]);
  return { ...atCells(draft, 'too-high', [cell]), digit, grid: draft.givens, deduced: false };
}

/** The first place where a puzzle without a solution breaks, or `null` if only a search shows that it does. */
export function findBreach(puzzle: Draft): Breach | null {
  return puzzle.game === 'takuzu' ? takuzuBreach(puzzle) : suguruBreach(puzzle);
}
