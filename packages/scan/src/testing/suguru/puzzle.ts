import { countSolutions, generate, withGiven, withRegion, type Puzzle } from '@puzzles/games';
import type { Chance } from '../chance';
import type { Size } from '../style';

const SQUARES = [4, 5, 5, 6, 6, 6, 7, 7, 8, 8, 8, 9, 9, 10, 10];
const RECTANGLES = [
  [4, 5],
  [4, 11],
  [5, 9],
  [6, 8],
  [9, 11],
  [9, 5],
  [11, 9],
  [15, 10],
];
const LARGEST_REGION = 9;

function pickSize(chance: Chance): Size {
  const side = chance.happens(0.2) ? chance.whole(11, 20) : chance.pick(SQUARES);
  const [width, height] = chance.happens(0.3) ? chance.pick(RECTANGLES) : [side, side];
  return { width, height };
}

export function makeSuguru(chance: Chance, size = pickSize(chance)): Puzzle<'suguru'> {
  const largerRegions = chance.happens(0.45) && size.width * size.height > 25;
  const level = chance.pick(['easy', 'medium'] as const);
  const { puzzle, solution } = generate({
    game: 'suguru',
    ...size,
    level,
    largerRegions,
    seed: chance.below(1e9),
  });
  return largerRegions && chance.happens(0.6) ? withJoinedRegions(puzzle, [...solution], chance) : puzzle;
}

/** The generator stops at regions of seven cells. Joining some pairs of them brings in the digits 8 and 9. */
function withJoinedRegions(start: Puzzle<'suguru'>, solution: number[], chance: Chance): Puzzle<'suguru'> {
  const { width } = start;
  const touch = (a: number, b: number): boolean =>
    Math.abs((a % width) - (b % width)) <= 1 && Math.abs(Math.floor(a / width) - Math.floor(b / width)) <= 1;
  const cells = solution.map((_, cell) => cell);
  let puzzle = start;
  const regionOf = (cell: number): number[] =>
    cells.filter((other) => puzzle.regions[other] === puzzle.regions[cell]);
  for (const cell of chance.shuffle(cells.slice(0, -width))) {
    const [small, large] = [regionOf(cell), regionOf(cell + width)].sort((a, b) => a.length - b.length);
    const joined = small.length + large.length;
    if (small[0] === large[0] || joined < LARGEST_REGION - 1 || joined > LARGEST_REGION) continue;
    const raised = (at: number): number => solution[at] + large.length;
    if (small.some((at) => cells.some((other) => touch(at, other) && solution[other] === raised(at))))
      continue;
    puzzle = withRegion(puzzle, [...small, ...large]);
    for (const at of small) {
      solution[at] = raised(at);
      puzzle = withGiven(puzzle, at, solution[at]);
    }
  }
  return madeProper(puzzle, solution);
}

/** Adds givens until `solution` is the only one. */
function madeProper(puzzle: Puzzle<'suguru'>, solution: readonly number[]): Puzzle<'suguru'> {
  const { solutions, gaveUp } = countSolutions(puzzle);
  if (solutions.length === 1 && !gaveUp) return puzzle;
  const cell = solution.findIndex((digit, at) =>
    gaveUp ? puzzle.givens[at] === null : solutions.some((other) => other[at] !== digit),
  );
  return madeProper(withGiven(puzzle, cell, solution[cell]), solution);
}
