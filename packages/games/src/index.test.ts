import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import { describe, expect, test } from 'vitest';
import { refusal } from '../../grid/src/testing/refusal';
import * as games from './index';
import * as lazy from './lazy';

describe.each(Object.entries({ takuzu, suguru }))('%s', (game, core) => {
  const options = { size: 6, level: 'hard', seed: 3 };
  const generated = core.generate(options);
  const { puzzle, solution } = generated;
  const position = { grid: puzzle.givens };
  const [technique] = Object.keys(core.TECHNIQUES);

  test('puzzles are made as by the core, at once or lazily', async () => {
    const daily = core.daily('2026-12-25');
    expect([games.generate({ game, ...options }), games.daily(game, '2026-12-25')]).toEqual([
      generated,
      daily,
    ]);
    expect(await lazy.generate({ game, ...options })).toEqual(generated);
    expect(await lazy.daily(game, '2026-12-25')).toEqual(daily);
  });

  test.each([
    ['grade'],
    ['solve'],
    ['nextStep', position],
    ['findSteps', position, technique],
    ['countSolutions', { budget: 1 }],
    ['conflicts', solution.map(() => 1)],
    ['isSolved', solution],
    ['encode'],
    ['puzzleNumber'],
    ['format', 'json'],
  ])('%s answers as the core does', (verb, ...rest) => {
    expect(games[verb](puzzle, ...rest)).toEqual(core[verb](puzzle, ...rest));
  });

  test('the game is recognised in a code and in text', () => {
    expect([games.decode(core.encode(puzzle)), games.parse(core.format(puzzle))]).toEqual([puzzle, puzzle]);
  });

  test('the techniques come in order with their levels', () => {
    expect(games.techniquesOf(game).map(({ id, level }) => [id, level])).toEqual(
      Object.entries(core.TECHNIQUES),
    );
  });

  test('a position that has lost a given is refused', () => {
    expect(refusal(() => games.checkPosition(puzzle, { grid: solution.map(() => null) })).code).toBe(
      'BAD_PUZZLE',
    );
  });
});

const ON_A_PUZZLE = [
  'analyse',
  'checkPosition',
  'checkPuzzle',
  'conflicts',
  'countSolutions',
  'encode',
  'findSteps',
  'format',
  'grade',
  'isSolved',
  'nextStep',
  'prove',
  'puzzleNumber',
  'solve',
  'transform',
];

test.each(ON_A_PUZZLE)('%s refuses what is no puzzle, and says why', (verb) => {
  const messages = [
    undefined,
    'T1',
    { game: 'constructor' },
    takuzu.generate({ size: 6, seed: 1 }),
    { game: 'suguru', width: 2, height: 2 },
  ].map((value) => refusal(() => games[verb](value)).message);
  expect(messages).toEqual([
    'A puzzle is an object, not undefined.',
    'A puzzle is an object, not "T1".',
    'The puzzle\'s game must be "takuzu" or "suguru", not "constructor".',
    expect.stringContaining('Pass the `puzzle` inside this result.'),
    'regions must be an array of 4 cells, not undefined.',
  ]);
});

test('generate needs a game, and refuses the other game’s option unless it is undefined', () => {
  expect(refusal(() => games.generate()).message).toMatch(/^game must be one of takuzu, suguru/);
  expect(refusal(() => games.generate({ game: 'takuzu', largerRegions: true })).message).toMatch(
    /no option "largerRegions"/,
  );
  expect(games.generate({ game: 'takuzu', seed: 1, largerRegions: undefined })).toEqual(
    takuzu.generate({ seed: 1 }),
  );
});
