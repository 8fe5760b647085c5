import { solve, type DeepStep, type GameName, type Level, type Puzzle } from '@puzzles/games';
import type { Random } from '@puzzles/grid/internal';
import { advance, diagramOf, eliminationsOf, linksOf } from './diagram';
import type { Diagram } from './game-module';
import type { PracticeTechnique } from './techniques';

/** Where one technique's positions come from. */
export interface PositionSource {
  /** The smallest puzzles in which the technique turns up often enough. */
  size: number;
  difficulty: { level: Level } | { stars: 7 };
  /** Whether the puzzles have signs. */
  signs?: true;
  /** The worked example: the code of a puzzle whose simplest step is this technique. */
  example: string;
}

/** Where a game's positions come from. A technique that is missing here does not compile. */
export interface TechniqueSources<Game extends GameName> {
  techniques: Record<PracticeTechnique<Game>, PositionSource>;
  /** Generates one puzzle, and looks in it for a position whose simplest step is the technique. */
  search: (technique: PracticeTechnique<Game>, random: Random) => Diagram<Game> | null;
}

/** Near the end of a puzzle anything can be found by eye, without the technique. */
const FEWEST_EMPTY_CELLS = 9;
/** A learner cannot be expected to find a what-if with more links than this. */
const LONGEST_EXERCISE_CHAIN = 5;

function suitsLearner({ puzzle }: Diagram, step: DeepStep): boolean {
  const empty = puzzle.givens.filter((given) => given === null).length;
  return empty >= FEWEST_EMPTY_CELLS && linksOf(step) <= LONGEST_EXERCISE_CHAIN;
}

/** Solves a puzzle, and picks one of the positions on the way in which the technique was the next step. */
export function searchSolvingPath<Game extends GameName>(
  puzzle: Puzzle<Game>,
  technique: PracticeTechnique<Game>,
  random: Random,
  accepts: (diagram: Diagram<Game>, step: DeepStep<Game>) => boolean = () => true,
): Diagram<Game> | null {
  const steps: DeepStep<Game>[] = solve(puzzle, { deep: true }).steps;
  const last = steps.map((step) => step.technique).lastIndexOf(technique);
  const found: Diagram<Game>[] = [];
  let diagram = diagramOf(puzzle);
  for (const step of steps.slice(0, last + 1)) {
    if (step.technique === technique && suitsLearner(diagram, step) && accepts(diagram, step))
      found.push(diagram);
    diagram = advance(diagram, step.place, eliminationsOf(step));
  }
  return random.shuffle(found).at(0) ?? null;
}
