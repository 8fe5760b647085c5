import { LEVELS } from '@puzzles/grid';
import { Random } from '@puzzles/grid/internal';
import * as suguru from '@puzzles/suguru-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { remembered } from '../../grid/src/testing/remembered';
import { applyHint, clueOfStep, findClue, findClues, findCluesFrom } from './lazy';
import { falseStatements } from './testing/claims';
import { drawTakuzu } from './testing/drawn';
import { DEEP, STUCK } from './testing/examples';
import { CORES, followClues, minimalPuzzle, withoutPartialNotes } from './testing/trails';

const level = fc.constantFrom(...LEVELS);
const seed = fc.nat();
const made = {
  takuzu: fc.oneof(
    fc.record({ size: fc.constantFrom(6, 8, 9, 10), level, seed, signs: fc.boolean() }),
    fc.record({
      size: fc.constantFrom(7, 9),
      level,
      seed,
      signs: fc.boolean(),
      extraDisc: fc.constant(true),
    }),
  ),
  suguru: fc.record({ size: fc.integer({ min: 5, max: 7 }), level, seed, largerRegions: fc.boolean() }),
};

// The properties draw the same options, so each puzzle is made and followed once.
const generated = remembered(({ game, ...options }) => CORES[game].generate(options));
const followed = remembered((options) => followClues(generated(options).puzzle).trail);

/** Some right entries and, in Suguru, notes that keep the true digit among any others, even impossible ones. */
function midGame({ puzzle, solution, seed }) {
  const random = new Random(seed);
  const filled = random.below(3);
  const grid = puzzle.givens.map((given, cell) => (random.below(12) < filled ? solution[cell] : given));
  if (puzzle.game === 'takuzu') return { grid };
  const notes = solution.map((digit, cell) => {
    const digits = puzzle.regions
      .filter((region) => region === puzzle.regions[cell])
      .map((_, index) => index + 1);
    return random.below(2) ? [] : digits.filter((each) => each === digit || random.below(8) > 0);
  });
  return { grid, notes };
}

for (const game of ['takuzu', 'suguru']) {
  const { generate, findSteps, nextStep, TECHNIQUES } = CORES[game];

  test(`${game}: hints alone finish from any position, within the level, and every statement is true`, () => {
    fc.assert(
      fc.property(made[game], (options) => {
        const start = generated({ game, ...options });
        const { trail, end } = followClues(start.puzzle, midGame(start));
        expect(end.grid).toEqual(start.solution);
        for (const { puzzle, position, clue } of trail) {
          expect(LEVELS.indexOf(TECHNIQUES[clue.technique])).toBeLessThanOrEqual(
            LEVELS.indexOf(options.level),
          );
          // A reason may not rest on what partial notes leave out.
          const trusted = withoutPartialNotes(puzzle, position);
          expect(falseStatements(puzzle, trusted, clue)).toEqual([]);
          if (!clue.signs) expect(clue.script.reasons.flat()).not.toContain('noWayToFinish');
        }
      }),
    );
  });

  test(`${game}: of equally simple steps, the hint is the nearest`, () => {
    let moved = 0;
    fc.assert(
      fc.property(made[game], fc.nat(), (options, pick) => {
        const { puzzle } = generated({ game, ...options, level: 'easy' });
        const [position, near, { width }] = [{ grid: puzzle.givens }, pick % puzzle.givens.length, puzzle];
        const away = (cell) =>
          Math.hypot((cell % width) - (near % width), Math.floor(cell / width) - Math.floor(near / width));
        const distance = ({ place }) => Math.min(...place.map(({ cell }) => away(cell)));
        const [plain, clue] = [findClue(puzzle, position), findClue(puzzle, position, { near })];
        expect(clue.technique).toBe(plain.technique);
        expect(distance(clue)).toBeCloseTo(
          Math.min(...findSteps(puzzle, position, plain.technique).map(distance)),
        );
        if (distance(clue) < distance(plain)) moved++;
      }),
    );
    expect(moved).toBeGreaterThan(0);
  });

  test.each([
    [5, 'hard', 2],
    [6, 'expert', 3],
    [7, undefined, 1],
  ])(`${game}: %i stars take enough steps of their own level, with short chains`, (stars, level, fewest) => {
    for (let seed = 0; seed < 4; seed++) {
      const { puzzle } = generate({ size: 8, stars, seed });
      for (const clues of [findClues(puzzle), followClues(puzzle).trail.map(({ clue }) => clue)]) {
        expect(
          clues.filter(({ technique }) => TECHNIQUES[technique] === level).length,
        ).toBeGreaterThanOrEqual(fewest);
        expect(clues.filter(({ kind, chain }) => kind !== 'step' || chain.length > 12)).toEqual([]);
      }
    }
  });

  test(`${game}: any step that the core finds is explained truly, even where a simpler one exists`, () => {
    fc.assert(
      fc.property(
        made[game],
        fc.constantFrom(...Object.keys(TECHNIQUES)),
        fc.nat(),
        (options, technique, pick) => {
          const trail = followed({ game, ...options });
          const { puzzle, position } = trail[pick % trail.length];
          for (const step of [
            nextStep(puzzle, position),
            ...findSteps(puzzle, position, technique).slice(0, 6),
          ]) {
            const clue = clueOfStep(puzzle, position, step);
            expect(falseStatements(puzzle, position, clue)).toEqual([]);
            expect(clue.focus).not.toEqual([]);
            expect(step.place).toEqual(expect.arrayContaining(clue.place));
            expect(JSON.parse(JSON.stringify(clue))).toEqual(clue);
          }
        },
      ),
    );
  });
}

test('no elimination is idle: without it, the reasoning that leads to the next digit is untrue', () => {
  let checked = 0;
  fc.assert(
    fc.property(made.suguru, (options) => {
      const trail = followed({ game: 'suguru', ...options });
      for (const [index, { puzzle, position, clue }] of trail.entries()) {
        if (clue.place.length > 0) continue;
        const rest = trail.slice(index + 1).map((next) => next.clue);
        let without = position;
        const reached = rest.slice(0, rest.findIndex(({ place }) => place.length > 0) + 1).every((next) => {
          const sound = falseStatements(puzzle, without, next).length === 0;
          without = applyHint(puzzle, without, next);
          return sound;
        });
        expect(reached).toBe(false);
        checked++;
      }
    }),
  );
  expect(checked).toBeGreaterThan(0);
});

test('a puzzle edited in place is not mistaken for the one before', () => {
  const { puzzle, solution } = CORES.takuzu.generate({ size: 6, seed: 1 });
  expect(findClue(puzzle, { grid: solution }).kind).toBe('solved');
  puzzle.givens.forEach((given, cell) => (puzzle.givens[cell] = given === null ? null : 1 - given));
  expect(findClue(puzzle, { grid: solution.map((piece) => 1 - piece) }).kind).toBe('solved');
});

test('a step from another position, or no step at all, is refused', () => {
  const { puzzle, position } = drawTakuzu('1 1 . .\n. . . .');
  const step = CORES.takuzu.nextStep(puzzle, position);
  const after = { grid: position.grid.with(2, 0) };
  const refused = expect.objectContaining({ code: 'BAD_OPTION' });
  expect(() => clueOfStep(puzzle, after, step)).toThrow(refused);
  for (const bad of [null, {}, { technique: 'pair' }, { ...step, place: [] }, { ...step, place: [null] }]) {
    expect(() => clueOfStep(puzzle, position, bad)).toThrow(refused);
  }
});

test.each(['takuzu', 'suguru'])(
  '%s: the clues from a position correct it first, and then finish it',
  (game) => {
    const { puzzle, solution } = CORES[game].generate({ size: 6, level: 'hard', seed: 1 });
    // A Suguru's 1 may be alone in its region, where no other digit can be entered.
    const [right, noted, ...others] = [...solution.keys()].filter(
      (cell) => puzzle.givens[cell] === null && solution[cell] !== 1,
    );
    const wrong = others.slice(0, 2);
    const grid = puzzle.givens
      .map((given, cell) => (wrong.includes(cell) ? 1 : given))
      .with(right, solution[right]);
    const lost = game === 'suguru' ? [noted] : [];
    const start =
      game === 'suguru' ? { grid, notes: grid.map((_, cell) => (cell === noted ? [1] : [])) } : { grid };

    const clues = findCluesFrom(puzzle, start);
    const corrections = clues.splice(0, wrong.length + lost.length);
    expect(corrections.map(({ kind }) => kind)).toEqual([
      'mistake',
      'mistake',
      ...lost.map(() => 'lost-note'),
    ]);
    expect(new Set(corrections.flatMap(({ focus }) => focus))).toEqual(new Set([...wrong, ...lost]));
    expect(clues.filter(({ kind, focus }) => kind !== 'step' || focus.includes(right))).toEqual([]);
    const end = [...corrections, ...clues].reduce(
      (position, clue) => applyHint(puzzle, position, clue),
      start,
    );
    expect(end.grid).toEqual(solution);
    expect(findCluesFrom(puzzle, end)).toEqual([]);
  },
);

test('walkthroughs beyond expert are true throughout, and cite steps rather than notes', () => {
  const minimal = [0, 1, 2, 3].map((seed) => minimalPuzzle('takuzu', { size: 10, seed }).puzzle);
  for (const puzzle of [...DEEP, STUCK, ...minimal]) {
    const clues = findClues(puzzle);
    let position = { grid: puzzle.givens };
    for (const clue of clues) {
      if (clue.kind === 'step') expect(falseStatements(puzzle, position, clue, clues)).toEqual([]);
      expect(clue.script.reasons.flat()).not.toContain('notedOut');
      position = applyHint(puzzle, position, clue);
    }
    expect(CORES[puzzle.game].isSolved(puzzle, position.grid)).toBe(true);
  }
});

test('single hints finish a Suguru whose deep what-ifs only strike candidates', () => {
  const puzzle = DEEP.at(-1);
  const { trail, end } = followClues(puzzle);
  const strikes = trail.filter(({ clue }) => clue.technique === 'deep-what-if' && clue.place.length === 0);
  expect(strikes.length).toBeGreaterThan(1);
  expect(suguru.isSolved(puzzle, end.grid)).toBe(true);
});

test.each(['takuzu', 'suguru'])('%s: a deep step that the core finds is explained truly', (game) => {
  const puzzle = DEEP.find((each) => each.game === game);
  const { position } = followClues(puzzle).trail.find(({ clue }) => clue.technique === 'deep-what-if');
  const steps = CORES[game].findSteps(puzzle, position, 'deep-what-if').slice(0, 3);
  expect(steps).not.toEqual([]);
  for (const step of steps)
    expect(falseStatements(puzzle, position, clueOfStep(puzzle, position, step))).toEqual([]);
});

test('notes that hold only the true digits are not taken for reasons', () => {
  fc.assert(
    fc.property(made.suguru, (options) => {
      const easy = { game: 'suguru', ...options, level: 'easy' };
      const { puzzle, solution } = generated(easy);
      const { trail } = followClues(puzzle, { grid: puzzle.givens, notes: solution.map((digit) => [digit]) });
      expect(trail.map(({ clue }) => clue)).toEqual(followed(easy).map(({ clue }) => clue));
    }),
  );
});

test('a region whose digits all point at the same cells is one hint', () => {
  const clues = [0, 1, 2, 3, 4, 5].map((seed) => findClues(suguru.generate({ size: 6, seed }).puzzle));
  const repeats = clues.flatMap((list) =>
    list.filter(({ technique, area, focus }, i) => {
      const before = list[i - 1];
      return (
        technique === 'pointing' &&
        before?.technique === technique &&
        `${[area, focus]}` === `${[before.area, before.focus]}`
      );
    }),
  );
  expect(repeats).toEqual([]);
  expect(
    clues
      .flat()
      .some(
        ({ technique, eliminate }) =>
          technique === 'pointing' && new Set(eliminate.map(({ value }) => value)).size > 1,
      ),
  ).toBe(true);
});
