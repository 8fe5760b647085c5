import { countSolutions, generate, withGiven, type Puzzle } from '@puzzles/games';
import { describe, expect, it } from 'vitest';
import type { Reading } from './reading';
import { settle } from './settle';

const { puzzle, solution } = generate({ game: 'takuzu', width: 6, height: 6, level: 'medium', seed: 1 });
const ANSWERS = [null, 0, 1] as const;
const cells = [...puzzle.givens.keys()];
const givenCells = cells.filter((cell) => puzzle.givens[cell] !== null);
const emptyCell = puzzle.givens.indexOf(null);
const needed = givenCells.filter((cell) => countSolutions(withGiven(puzzle, cell, null)).count > 1);

/** Each cell is clearly what is drawn, but for those with costs of their own for empty, 0 and 1. */
function readingOf(drawn: Puzzle<'takuzu'>, unclear: Record<number, number[]> = {}): Reading {
  return {
    misfit: 0,
    questions: drawn.givens.map((given, cell) => ({
      cells: [cell],
      costs: unclear[cell] ?? ANSWERS.map((answer) => (answer === given ? 0 : 20)),
    })),
    puzzlesOf: (answers) => [{ ...drawn, givens: answers.map((answer) => ANSWERS[answer]) }],
  };
}

/** The costs of a cell that is empty, holds its piece of the solution, or holds the other. */
function costsOf(cell: number, { empty = 20, right = 20, wrong = 20 }): Record<number, number[]> {
  return { [cell]: solution[cell] === 0 ? [empty, right, wrong] : [empty, wrong, right] };
}

describe('settle', () => {
  it('takes a clear, proper reading with no doubts', () => {
    expect(settle(readingOf(puzzle))).toEqual({ puzzle, doubts: [], proper: true, cost: 0 });
  });

  it('mends two unsure misreadings, and doubts both', () => {
    const [a, b] = needed;
    const unclear = { ...costsOf(a, { empty: 0, right: 5 }), ...costsOf(b, { empty: 0, right: 6 }) };
    expect(settle(readingOf(puzzle, unclear))).toEqual({ puzzle, doubts: [a, b], proper: true, cost: 11 });
  });

  it('leaves a clearly improper puzzle as it is drawn, and doubts a few cells in which its solutions differ', () => {
    const drawn = withGiven(puzzle, needed[0], null);
    const settled = settle(readingOf(drawn));
    expect(settled).toMatchObject({ puzzle: drawn, proper: false, cost: 0 });
    const [one, other] = countSolutions(drawn).solutions;
    expect(settled?.doubts).toEqual(cells.filter((cell) => one[cell] !== other[cell]).slice(0, 4));
  });

  it('keeps the doubts that a reading has whatever its answers', () => {
    expect(settle({ ...readingOf(puzzle), doubts: [5] })).toMatchObject({ proper: true, doubts: [5] });
  });

  it('doubts the givens that break a rule', () => {
    const drawn = { ...puzzle, givens: cells.map((cell) => (cell >= 7 && cell <= 9 ? (1 as const) : null)) };
    expect(settle(readingOf(drawn))).toMatchObject({ puzzle: drawn, proper: false, doubts: [7, 8, 9] });
  });

  it('drops a doubt that the rules settle, unless the picture is a toss-up', () => {
    const doubtsAt = (wrong: number): number[] | undefined =>
      settle(readingOf(puzzle, costsOf(emptyCell, { empty: 0, wrong })))?.doubts;
    expect(doubtsAt(3)).toEqual([]);
    expect(doubtsAt(1)).toEqual([emptyCell]);
  });

  it('keeps a doubt about a given that the puzzle does not need', () => {
    const reading = readingOf(puzzle, costsOf(emptyCell, { empty: 0, right: 3 }));
    expect(settle(reading)).toMatchObject({ puzzle, proper: true, doubts: [emptyCell] });
  });

  it('takes a later set of rules with no doubt', () => {
    const improper = withGiven(puzzle, needed[0], null);
    const reading = { ...readingOf(puzzle), puzzlesOf: (): Puzzle[] => [improper, puzzle] };
    expect(settle(reading)).toEqual({ puzzle, doubts: [], proper: true, cost: 0 });
  });

  it('overrides a clear answer only if there is no puzzle otherwise', () => {
    const questions = [{ cells: [3], costs: [0, 25] }];
    const settled = settle({ misfit: 0, questions, puzzlesOf: ([answer]) => (answer ? [puzzle] : []) });
    expect(settled).toEqual({ puzzle, doubts: [3], proper: true, cost: 25 });
    expect(settle({ misfit: 0, questions, puzzlesOf: () => [] })).toBeNull();
  });

  it('gives up on a hopeless board after a bounded number of tries', () => {
    const drawn = { ...puzzle, width: 20, height: 20, givens: new Array<1>(400).fill(1) };
    const hopeless = readingOf(drawn, Object.fromEntries(drawn.givens.map((_, cell) => [cell, [1, 1, 0]])));
    let tries = 0;
    const settled = settle({ ...hopeless, puzzlesOf: (answers) => (tries++, hopeless.puzzlesOf(answers)) });
    expect(settled).toMatchObject({ puzzle: drawn, proper: false });
    expect(tries).toBeLessThan(200);
  });
});
