import { LEVELS, rate, STARS } from '@puzzles/games';
import { onSite, samplesOf, suguruOf, takuzuOf } from '../combinations';
import { callTable, figure, table } from '../markdown';
import { inU, worstOf, type Findings, type Run, type Target } from '../section';
import { timeCalls } from '../timing';

const SEEDS = 100;
/** Calls this short would otherwise be timed while their code is still being compiled. */
const WARM_UPS = 300;

function rating(run: Run): Findings {
  const calls = run.scaled(SEEDS);
  const boards = [...LEVELS, 6 as const].flatMap((asked) => [takuzuOf(14, asked), suguruOf(15, asked)]);
  const timings = boards.map((combination) => {
    const samples = samplesOf(combination, calls);
    return { name: combination.name, calls, ...timeCalls(calls, (i) => rate(samples[i].puzzle), WARM_UPS) };
  });
  const { name, mean } = worstOf(timings, (timing) => timing.mean);
  const work = '`rate`, slowest of 14×14 and 15×15 up to expert, mean';
  return {
    targets: [{ work, measured: `${figure(mean)} ms (${name})`, ...inU(run, mean), must: 1, aim: 0.3 }],
    tables: [callTable('`rate`, in ms', timings)],
  };
}

function generating(run: Run): Findings {
  const timings = onSite(14, STARS).map(({ board, name, generate }) => ({
    board,
    name,
    ...timeCalls(run.scaled(SEEDS), generate, run.scaled(10)),
  }));
  const slowest = (measure: 'mean' | 'p99', label: string, must: number, aim: number): Target => {
    const worst = worstOf(timings, (timing) => timing[measure]);
    const work = `\`generate\` by stars, slowest star and size up to 15×15, ${label}`;
    return {
      work,
      measured: `${figure(worst[measure])} ms (${worst.name})`,
      ...inU(run, worst[measure]),
      must,
      aim,
    };
  };
  const rows = [...new Set(timings.map(({ board }) => board))].map((board) => [
    board,
    ...timings.filter((timing) => timing.board === board).map(({ mean }) => figure(mean)),
  ]);
  return {
    targets: [slowest('mean', 'mean', 15, 3), slowest('p99', '99th percentile', 60, 12)],
    tables: [table('One puzzle by stars, mean in ms', ['Board', ...STARS.map((stars) => `${stars}★`)], rows)],
  };
}

/** Rating puzzles, and making them by their stars. */
export function difficultySection(run: Run): Findings {
  const findings = [rating(run), generating(run)];
  return {
    targets: findings.flatMap(({ targets }) => targets),
    tables: findings.flatMap(({ tables }) => tables),
  };
}
