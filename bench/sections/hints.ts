import type { Generated, Position } from '@puzzles/games';
import { applyHint, hint } from '@puzzles/hints';
import { samplesOf, suguruOf, takuzuOf } from '../combinations';
import { callTable, figure } from '../markdown';
import { inU, worstOf, type Findings, type Run } from '../section';
import { timeCalls } from '../timing';

const PUZZLES = 10;

/** One call of `hint` for each position on the way from the givens to the solution. */
function hintCalls({ puzzle }: Generated): (() => unknown)[] {
  const calls: (() => unknown)[] = [];
  let position: Position = { grid: puzzle.givens };
  for (let next = hint(puzzle, position); next.kind === 'step'; next = hint(puzzle, position)) {
    const before = position;
    calls.push(() => hint(puzzle, before));
    position = applyHint(puzzle, position, next);
  }
  return calls;
}

/** Hints on the site's largest expert boards. */
export function hintsSection(run: Run): Findings {
  const boards = [takuzuOf(14, 'expert'), suguruOf(15, 'expert'), suguruOf(15, 'expert', true)];
  const timings = boards.map((combination) => {
    const calls = samplesOf(combination, run.scaled(PUZZLES)).flatMap(hintCalls);
    return {
      name: combination.name,
      calls: calls.length,
      ...timeCalls(calls.length, (index) => calls[index](), calls.length),
    };
  });
  const { name, p99 } = worstOf(timings, (timing) => timing.p99);
  const work = '`hint`, slowest of the largest expert boards, 99th percentile';
  return {
    targets: [{ work, measured: `${figure(p99)} ms (${name})`, ...inU(run, p99), must: 2, aim: 0.5 }],
    tables: [callTable('`hint`, in ms', timings)],
  };
}
