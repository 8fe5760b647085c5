import { solve, type Generated, type Position, type Puzzle } from '@puzzles/games';
import { applyHint, hint, walkthrough, type Hint } from '@puzzles/hints';
import { Random } from '../../packages/grid/src/generating/random';
import { searchPuzzle } from '../../packages/suguru-core/src/generate/search';
import { samplesOf, suguruOf, takuzuOf } from '../combinations';
import { callTable, figure, type CallTiming } from '../markdown';
import { inU, worstOf, type Findings, type Run, type Target } from '../section';
import { inTurns, timeCalls } from '../timing';

const PUZZLES = { expert: 10, deep: 60 };
const ROUNDS = 5;

/** One call of `hint` for each position on the way from the givens to the solution whose hint `counts`. */
function hintCalls({ puzzle }: Generated, counts: (found: Hint) => boolean): (() => unknown)[] {
  const calls: (() => unknown)[] = [];
  let position: Position = { grid: puzzle.givens };
  for (let next = hint(puzzle, position); next.kind === 'step'; next = hint(puzzle, position)) {
    const before = position;
    if (counts(next)) calls.push(() => hint(puzzle, before));
    position = applyHint(puzzle, position, next);
  }
  return calls;
}

/** The hints that count, on the site's largest boards. */
function timeHints(asked: 'expert' | 7, puzzles: number, counts: (found: Hint) => boolean): CallTiming[] {
  return [takuzuOf(14, asked), suguruOf(15, asked), suguruOf(15, asked, true)].map((combination) => {
    const calls = samplesOf(combination, puzzles).flatMap((sample) => hintCalls(sample, counts));
    const timing = timeCalls(calls.length, (index) => calls[index](), calls.length);
    return { name: combination.name, calls: calls.length, ...timing };
  });
}

function slowestHint(run: Run, timings: CallTiming[], work: string, must: number, aim: number): Target {
  const { name, p99 } = worstOf(timings, (timing) => timing.p99);
  return { work, measured: `${figure(p99)} ms (${name})`, ...inU(run, p99), must, aim };
}

/** `generate` stops at 30×30, but the search behind it does not. */
function largestSuguru(): Puzzle {
  const shape = { width: 50, height: 50 };
  const found = searchPuzzle({ ...shape, largerRegions: false }, 'medium', new Random('walkthrough'));
  if (!found) throw new Error('Found no Suguru of 50×50.');
  const { regions, solution } = found.layout;
  const givens = solution.map((digit, cell) => (found.givens.includes(cell) ? digit : null));
  return { game: 'suguru', ...shape, regions, givens };
}

function walkthroughAgainstSolve(run: Run): Target {
  const puzzle = largestSuguru();
  const { slow, fast } = inTurns(
    run.scaled(ROUNDS),
    () => timeCalls(2, () => walkthrough(puzzle)).mean,
    () => timeCalls(2, () => solve(puzzle)).mean,
  );
  return {
    work: '`walkthrough` against `solve`, Suguru 50×50',
    measured: `${figure(slow)} ms against ${figure(fast)} ms`,
    value: slow / fast,
    unit: '× the time',
    better: 'lower',
    must: 8,
    aim: 3,
  };
}

/** Hints on the site's largest boards, and a walkthrough of the largest that is read. */
export function hintsSection(run: Run): Findings {
  const expert = timeHints('expert', run.scaled(PUZZLES.expert), () => true);
  const deep = timeHints(7, run.scaled(PUZZLES.deep), ({ technique }) => technique === 'deep-what-if');
  return {
    targets: [
      slowestHint(run, expert, '`hint`, slowest of the largest expert boards, 99th percentile', 2, 0.5),
      slowestHint(run, deep, 'A `deep-what-if` hint, slowest of the largest boards, 99th percentile', 15, 3),
      walkthroughAgainstSolve(run),
    ],
    tables: [callTable('`hint`, in ms', [...expert, ...deep])],
  };
}
