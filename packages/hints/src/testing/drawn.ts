import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import { explain } from '../explain';
import { clueOfStep } from '../find-clue';
import { messages as wording } from '../locales/en';

const rowsOf = (drawing) =>
  drawing
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/));
const valueOf = (mark) => (mark === '.' ? null : Number(mark));

/** A Takuzu from rows of `1`, `0` and `.`, with spaces between them. */
export function drawTakuzu(drawing) {
  const rows = rowsOf(drawing);
  const givens = rows.flat().map(valueOf);
  const puzzle = { game: 'takuzu', width: rows[0].length, height: rows.length, givens, distinctLines: true };
  return { puzzle, position: { grid: givens } };
}

/** A Suguru whose cells are a region's letter, then a digit, or a dot and any notes: `a3`, `b.`, `b.24`. */
export function drawSuguru(drawing) {
  const rows = rowsOf(drawing);
  const cells = rows.flat();
  const letters = [...new Set(cells.map((cell) => cell[0]))];
  const regions = cells.map((cell) => letters.indexOf(cell[0]));
  const givens = cells.map((cell) => valueOf(cell[1]));
  const puzzle = { game: 'suguru', width: rows[0].length, height: rows.length, regions, givens };
  return { puzzle, position: { grid: givens, notes: cells.map((cell) => [...cell.slice(2)].map(Number)) } };
}

/** The English hint for each use of a technique on a drawn board. */
export function hintsFor({ puzzle, position }, technique) {
  return { takuzu, suguru }[puzzle.game]
    .findSteps(puzzle, position, technique)
    .map((step) => explain(puzzle, clueOfStep(puzzle, position, step), wording));
}
