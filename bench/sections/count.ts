import { countSolutions, LEVELS } from '@puzzles/games';
import { samplesOf, suguruOf, takuzuOf } from '../combinations';
import { callTable, figure } from '../markdown';
import { inU, worstOf, type Findings, type Run } from '../section';
import { timeCalls } from '../timing';

const PUZZLES = 100;
/** Calls this short would otherwise be timed while their code is still being compiled. */
const WARM_UPS = 500;

/** The independent counter on the site's largest boards. */
export function countSection(run: Run): Findings {
  const calls = run.scaled(PUZZLES);
  const boards = [
    ...LEVELS.map((level) => takuzuOf(14, level)),
    ...LEVELS.map((level) => suguruOf(15, level)),
  ];
  const timings = boards.map((combination) => {
    const samples = samplesOf(combination, calls);
    return {
      name: combination.name,
      calls,
      ...timeCalls(calls, (index) => countSolutions(samples[index].puzzle), WARM_UPS),
    };
  });
  const { name, mean } = worstOf(timings, (timing) => timing.mean);
  const work = '`countSolutions`, slowest level of 14×14 and 15×15, mean';
  return {
    targets: [{ work, measured: `${figure(mean)} ms (${name})`, ...inU(run, mean), must: 0.5, aim: 0.1 }],
    tables: [callTable('`countSolutions`, in ms', timings)],
  };
}
