import { parse, prove } from '@puzzles/games';
import { walkthrough } from '@puzzles/hints';
import { expect, test } from 'vitest';
import { drawBoard } from './drawing';
import { BEYOND_EXPERT, SUGURU, WITH_SIGNS } from '../testing/samples';
import { writeWalkthrough } from './walkthrough';

const puzzle = parse(BEYOND_EXPERT);
const hints = walkthrough(puzzle);
const blocks = writeWalkthrough(puzzle, hints, {}).split('\n\n');

function boardBefore(step) {
  const grid = [...puzzle.givens];
  for (const { cell, value } of hints.slice(0, step).flatMap(({ place }) => place)) grid[cell] = value;
  return drawBoard(puzzle, grid);
}

test('steps beyond expert are numbered straight through, and reach the solution', () => {
  const lines = blocks.filter((_, index) => index % 2).flatMap((block) => block.split('\n'));
  expect(lines.map((line) => parseInt(line))).toEqual(hints.map((_, index) => index + 1));
  expect(hints.map(({ technique }) => technique)).toContain('deep-what-if');
  expect(blocks.at(-1)).toBe(drawBoard(puzzle, prove(puzzle).solution));
});

test('each what-if stands under the board that it starts from', () => {
  const whatIfs = [...hints.keys()].filter((step) => hints[step].suppose);
  const above = (step) => blocks[blocks.findIndex((block) => parseInt(block) === step + 1) - 1];
  expect(whatIfs.map(above)).toEqual(whatIfs.map(boardBefore));
});

test('the board also comes after many plain steps, and before a cell is taken from the solution', () => {
  const steps = hints.flatMap(({ place }) => place).map((entry) => ({ kind: 'step', place: [entry] }));
  const starts = (list) =>
    writeWalkthrough(puzzle, list, {})
      .match(/(?<=\n\n *)\d+(?=\.)/g)
      .map(Number);
  expect(starts(steps).slice(0, 3)).toEqual([1, 13, 25]);
  expect(starts(steps.with(4, { ...steps[4], kind: 'stuck' })).slice(0, 3)).toEqual([1, 5, 17]);
});

test('a board lights up the signs that the steps under it use, and only in colour', () => {
  const steps = [{ kind: 'step', place: [{ cell: 1, value: 1 }], signs: [WITH_SIGNS.signs[0]] }];
  const [first, ...rest] = writeWalkthrough(WITH_SIGNS, steps, { colour: true }).split('\x1b[7m=');
  expect([first.split('\n').length, rest.length]).toEqual([2, 1]);
  expect(writeWalkthrough(WITH_SIGNS, steps, {})).not.toContain('\x1b');
});

test('long steps are broken to fit a terminal, and lose no word', () => {
  const write = (columns) => writeWalkthrough(SUGURU.puzzle, walkthrough(SUGURU.puzzle), { columns });
  expect(
    write(40)
      .split('\n')
      .filter((line) => line.length >= 40),
  ).toEqual([]);
  expect(write(40).split(/\s+/)).toEqual(write(undefined).split(/\s+/));
});
