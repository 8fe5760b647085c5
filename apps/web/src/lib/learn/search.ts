import type { GameName, Level, Seed } from '@puzzles/grid';
import { Random } from '@puzzles/grid/internal';
import type { AnyStep, Technique } from '@puzzles/hints/lazy';
import type { AnyPuzzle } from '@puzzles/play';
import { generate as generateSuguru } from '@puzzles/suguru-core';
import { generate as generateTakuzu } from '@puzzles/takuzu-core';
import { CORES } from './cores';
import { advance, strikesOf, type Diagram } from './diagram';
import { surround } from './surround';

/** Looks through one new puzzle for a position in which the technique is the simplest step. */
type Finder = (technique: Technique, random: Random) => Diagram | null;

/** The puzzles that one search may look through. */
const BUDGET = 600;
/** Near the end of a puzzle anything can be found by eye, without the technique. */
const FEWEST_EMPTY = 9;
const LONGEST_CHAIN = 5;

function teaches({ puzzle, struck }: Diagram, step: AnyStep): boolean {
  const empty = [...puzzle.givens.keys()].filter((cell) => puzzle.givens[cell] === null);
  if (empty.length < FEWEST_EMPTY) return false;
  if ('chain' in step) return step.chain.length <= LONGEST_CHAIN;
  if (puzzle.game === 'takuzu' || step.place.length === 0) return true;
  // Singles are found without notes, and the last cell of a region is no test of either kind.
  const region = puzzle.regions[step.place[0].cell];
  return struck.length === 0 && empty.filter((cell) => puzzle.regions[cell] === region).length > 1;
}

/** One of the positions on the way to a puzzle's solution that call for a technique. */
function meet(puzzle: AnyPuzzle, technique: Technique, random: Random): Diagram | null {
  const { steps } = CORES[puzzle.game].solve(puzzle);
  const last = steps.map((step) => step.technique).lastIndexOf(technique);
  const found: Diagram[] = [];
  let diagram: Diagram = { puzzle, struck: [] };
  for (const step of steps.slice(0, last + 1)) {
    if (step.technique === technique && teaches(diagram, step)) found.push(diagram);
    diagram = advance(diagram, step.place, strikesOf(step));
  }
  return random.shuffle(found).at(0) ?? null;
}

function inTakuzu(size: number, level: Level): Finder {
  return (technique, random) =>
    meet(generateTakuzu({ size, level, seed: random.bits() }).puzzle, technique, random);
}

function inSuguru(size: number, level: Level): Finder {
  return (technique, random) =>
    meet(generateSuguru({ size, level, seed: random.bits() }).puzzle, technique, random);
}

/** With fewer than `fewestEmpty` empty cells in the region, its other cells would form a simpler subset. */
function aroundRegion(size: number, fewestEmpty: number): Finder {
  return (technique, random) => {
    const generated = generateSuguru({ size, level: 'easy', largerRegions: true, seed: random.bits() });
    return surround(generated, technique, fewestEmpty, random);
  };
}

/** For each technique, the smallest puzzles in which it turns up often enough. */
const FINDERS: Record<GameName, Partial<Record<Technique, Finder>>> = {
  takuzu: {
    pair: inTakuzu(6, 'easy'),
    gap: inTakuzu(6, 'easy'),
    count: inTakuzu(6, 'easy'),
    'last-of-kind': inTakuzu(8, 'medium'),
    'twin-lines': inTakuzu(8, 'hard'),
    'two-of-kind': inTakuzu(10, 'hard'),
    'line-analysis': inTakuzu(8, 'expert'),
    'what-if': inTakuzu(6, 'expert'),
  },
  suguru: {
    'hidden-single': inSuguru(5, 'easy'),
    'naked-single': inSuguru(5, 'easy'),
    pointing: inSuguru(5, 'medium'),
    'naked-pair': inSuguru(6, 'hard'),
    'hidden-pair': inSuguru(6, 'hard'),
    'naked-triple': aroundRegion(6, 6),
    'hidden-triple': aroundRegion(6, 7),
    'touching-pair': inSuguru(6, 'hard'),
    'touching-triple': inSuguru(6, 'hard'),
    'what-if': inSuguru(5, 'expert'),
  },
};

/** A fresh position in which a technique is the simplest step, or `null` if the budget runs out first. */
export function findDiagram(game: GameName, technique: Technique, seed: Seed): Diagram | null {
  const random = new Random(seed);
  for (let tried = 0; tried < BUDGET; tried++) {
    const found = FINDERS[game][technique]?.(technique, random);
    if (found) return found;
  }
  return null;
}
