import { cellName, LOCALES } from '@puzzles/grid';
import { GAME_NAMES } from '@puzzles/grid/internal';
import { loadWording } from '@puzzles/hints/lazy';
import { describe, expect, test } from 'vitest';
import { EXAMPLES } from '../guide/examples';
import { techniquesOf } from './cores';
import { includes, positionOf, readDiagram, strikesOf, usesOf } from './diagram';
import { Exercise } from './exercise';
import { judge, reveal } from './judge';
import { tell } from './tell';
import { topicOf } from './topic';

const voices = await Promise.all(
  LOCALES.map(async (locale) => ({
    words: (await import(`./locales/${locale}.ts`)).messages.practice,
    wording: await loadWording(locale),
    symbols: 'shapes',
  })),
);

function answered(written, technique, entries) {
  const exercise = new Exercise(readDiagram(written), technique);
  for (const { cell, value } of entries) {
    exercise.select(cell);
    exercise.enter(value);
  }
  return exercise;
}

/** What is said to an answer such as `B2=4 C1=3` in the guide's example. */
function reply(game, technique, answer) {
  const { puzzle } = readDiagram(EXAMPLES[game][technique]);
  const names = puzzle.givens.map((_, cell) => cellName(cell, puzzle.width));
  const entries = [...answer.matchAll(/(\w+)=(\d)/g)].map(([, name, value]) => ({
    cell: names.indexOf(name),
    value: Number(value),
  }));
  const exercise = answered(EXAMPLES[game][technique], technique, entries);
  const { title, text } = tell(exercise, judge(exercise), voices[0]);
  return `${title}: ${text}`;
}

describe.each(GAME_NAMES)('%s', (game) => {
  test.each(techniquesOf(game))(
    '%s: every valid move passes, and others are turned down with a reason',
    (technique) => {
      const [written] = topicOf(game, technique).stock;
      const diagram = readDiagram(written);
      const uses = usesOf(diagram, technique).map((use) => [...use.place, ...strikesOf(use)]);
      const { grid, notes } = positionOf(diagram);
      const moves = grid.flatMap((given, cell) =>
        (given === null && game === 'takuzu' ? [0, 1] : notes[cell]).map((value) => ({ cell, value })),
      );
      for (const move of moves.filter((each, at) => at % 3 === 0 || includes(uses.flat(), each))) {
        const exercise = answered(written, technique, [move]);
        const verdict = judge(exercise);
        expect(verdict.kind === 'right').toBe(includes(uses.flat(), move));
        if (verdict.kind === 'right') continue;
        for (const voice of [voices[0], voices[move.cell % voices.length]]) {
          const { text } = tell(exercise, verdict, voice);
          expect(text).toContain(cellName(move.cell, diagram.puzzle.width));
          expect(text).not.toMatch(/undefined| {2}| [.,]/);
        }
      }
      for (const use of uses) expect(judge(answered(written, technique, use)).kind).toBe('right');
      expect(reveal(answered(written, technique, [])).clue.technique).toBe(technique);
    },
  );
});

test.each([
  ['takuzu', 'pair', '', /^Your move: Fill/],
  ['takuzu', 'pair', 'C6=0', /^Right: D6 and E6 are discs/],
  ['takuzu', 'pair', 'C6=0 F6=1', /^Not quite: The disc in F6 is wrong.* three discs together in D6–F6/],
  ['takuzu', 'pair', 'D1=0', /^True, but .* D1 .*“Counting”. Column D already has 3 discs/],
  ['takuzu', 'pair', 'A1=0', /^Not proved: .*“Pair” does not decide A1.* Look along row 6/],
  ['takuzu', 'last-of-kind', 'B2=0', /^Not quite: Your entry in B2 is wrong. Row 2 has room for only one/],
  ['suguru', 'what-if', 'E2=3 E3=2', /^Right: E2 is 2 or 3/],
  ['takuzu', 'what-if', 'C1=0', /^Not quite: .* Suppose C1 is a ring.* together in C3–C5/],
  ['suguru', 'hidden-single', 'C3=1', /^Not quite: .* touch, so they cannot both be 1/],
  ['suguru', 'hidden-single', 'A2=2', /^Not proved: Besides A2, the region’s 2 still fits in A5/],
  ['suguru', 'naked-single', 'A2=3', /^Not proved: A2 still has the candidates 2 and 3/],
  ['suguru', 'pointing', '', /^Your move: Strike/],
  ['suguru', 'pointing', 'D4=5 D5=5', /^Right: .* D4 and D5, which therefore cannot be 5/],
  ['suguru', 'pointing', 'D4=5 D5=4', /^Not quite: .* with 4 in D5.* its 4 in A5, which does not touch D5/],
  ['suguru', 'naked-pair', 'E1=1', /^Not proved: The 1 has to go in E1 or E2/],
])('%s, %s: the reply to "%s"', (game, technique, answer, expected) => {
  expect(reply(game, technique, answer)).toMatch(expected);
});

test('a use may build on the one before it, but not stand without it', () => {
  const chained = topicOf('takuzu', 'pair').stock.flatMap((written) => {
    const first = usesOf(readDiagram(written), 'pair').flatMap(({ place }) => place);
    const { puzzle, board } = answered(
      written,
      'pair',
      first.filter((entry, at) => !includes(first.slice(0, at), entry)),
    );
    const [next] = usesOf({ puzzle: { ...puzzle, givens: board.grid }, struck: [] }, 'pair');
    const made = [...board.grid.keys()]
      .filter((cell) => board.grid[cell] !== puzzle.givens[cell])
      .map((cell) => ({ cell, value: board.grid[cell] }));
    return next ? [{ written, made, next: next.place[0] }] : [];
  });
  expect(chained.length).toBeGreaterThan(0);
  for (const { written, made, next } of chained) {
    expect(judge(answered(written, 'pair', [next, ...made])).kind).toBe('right');
    expect(judge(answered(written, 'pair', [next])).kind).not.toBe('right');
  }
});

test('where candidates are struck, a digit never fills the cell, and only a candidate can be struck', () => {
  const written = EXAMPLES.suguru.pointing;
  const cell = 18;
  const everyDigit = [1, 2, 3, 4, 5].map((value) => ({ cell, value }));
  const exercise = answered(written, 'pointing', everyDigit);
  expect(exercise.board.grid).toEqual(exercise.puzzle.givens);
  expect(exercise.answer.map(({ value }) => value)).toEqual([1, 3, 5]);
  exercise.clear();
  expect(exercise.answer).toEqual([]);
});

test('solving the whole board by other means ends the exercise with its answer', () => {
  const { solution } = new Exercise(readDiagram(EXAMPLES.takuzu.pair), 'pair');
  const entries = solution.map((value, cell) => ({ cell, value }));
  expect(judge(answered(EXAMPLES.takuzu.pair, 'pair', entries)).kind).toBe('shown');
});
