import { decode } from '@puzzles/games';
import { clueOfStep, findClue, findClues } from '../lazy';
import { stuckClue } from '../suguru/clue-finder';
import { ClueContext } from '../suguru/context';
import { drawSuguru, drawTakuzu } from './drawn';
import { CORES, followClues } from './trails';

/** Unique, but beyond expert. */
export const UNGRADABLE = drawSuguru(`
  a. a3 b. c. c5
  a2 a. b. c. c.
  a. d. b. b3 c.
  d. d. b. e5 e.
  d. d3 e. e. e4`);

/** Unique, but even deep what-ifs do not finish it. */
export const STUCK = decode('T11DGiJEaE1kncl0V38hhOgzcYQu3WYCsqrTi7Q07eF1F0A6');

/** Between them, these bring up every message of a deep what-if, and those about signs. */
export const DEEP = [
  'T128eJhUCCtTDNnCyEqZsLDOtJQW1q',
  'T1I5g8dcVxqbyPnMHqhKCmaicjOwOR',
  'T2tqrZqHJ0YSWsNyuNtoB5FRPOT31wOxzacDUkeTb',
  'S151deT9mUObn1M7wwLYv5ZCz1k',
  'S11fREydQgwUJT6EeV6PAWacxQqkB3l9Dp2e4cYw4r163e50pB7KV1sXPpAoWp1zFxzzF9MfsXXOZelYPZqYB',
].map((code) => decode(code));

/** Between them, these bring up every other technique and message. */
const PUZZLES = [
  drawTakuzu(`
    . 0 . . . 0 . .
    . 0 . . . . . 0
    . . . . . . . .
    1 . . . 1 . 0 .
    0 . . 0 . . . .
    . . . . 1 . . 0
    . . 1 . . 0 . 1
    1 . . 0 . . . .`),
  drawSuguru(`
    a. b. b. b. c4 c.
    d. b. b. c. c. c.
    d2 d. e. e. e5 f4
    d. g. g. e. e. f.
    d. g. g5 g. f. f.
    h. i. i. i4 i. f.`),
];

function slips({ puzzle, solution }) {
  const wrongGrids = solution.flatMap((value, cell) => {
    const wrong = puzzle.game === 'takuzu' ? 1 - value : value === 1 ? null : 1;
    return puzzle.givens[cell] === null ? [puzzle.givens.with(cell, wrong), solution.with(cell, wrong)] : [];
  });
  const allWrong = puzzle.givens.map((given) => given ?? 1);
  const notes = solution.map((digit) => (digit > 1 ? [1] : []));
  return [
    ...[...wrongGrids, allWrong, solution].map((grid) => ({ grid })),
    { grid: puzzle.givens, notes },
  ].map((position) => findClue(puzzle, position));
}

function uses({ puzzle }) {
  const { findSteps, TECHNIQUES } = CORES[puzzle.game];
  return followClues(puzzle).trail.flatMap(({ position, clue }) => [
    clue,
    ...Object.keys(TECHNIQUES).flatMap((technique) =>
      findSteps(puzzle, position, technique)
        .slice(0, 1)
        .map((step) => clueOfStep(puzzle, position, step)),
    ),
  ]);
}

/** One clue for each technique and run of messages that the puzzles above give. */
export function exampleClues() {
  const made = PUZZLES.map(({ puzzle }) => ({ puzzle, solution: CORES[puzzle.game].solve(puzzle).grid }));
  const found = [
    ...made.flatMap((each) => [...slips(each), ...uses(each)].map((clue) => ({ puzzle: each.puzzle, clue }))),
    ...[STUCK, ...DEEP].flatMap((puzzle) => findClues(puzzle).map((clue) => ({ puzzle, clue }))),
    // No Suguru is known that deep what-ifs do not finish.
    {
      puzzle: UNGRADABLE.puzzle,
      clue: stuckClue(new ClueContext(UNGRADABLE.puzzle, [], null), { cell: 0, value: 1 }),
    },
  ];
  const shape = ({ technique, script }) =>
    [technique, script.nudge[0], ...new Set(script.reasons.map(([name]) => name))].join();
  return [...new Map(found.map((example) => [shape(example.clue), example])).values()];
}
