import { LEVELS } from '@puzzles/grid';
import { onSite, SITE, suguruOf, takuzuOf, type Combination } from '../combinations';
import { figure, table } from '../markdown';
import { inU, worstOf, type Findings, type Run, type Target } from '../section';
import { inTurns, timeCalls, type Timing } from '../timing';
import { timeUnruly } from '../unruly';

const SEEDS = { site: 300, large: 30, againstUnruly: 1000 };
const ROUNDS = 5;

const LARGE = LEVELS.map((level) => suguruOf(30, level));

type TimingOf = (combination: Combination) => Timing;

function againstUnruly({ scaled, unruly }: Run, size: 14 | 20, must: number, aim: number): Target {
  const timeOurs = (): number => timeCalls(scaled(SEEDS.againstUnruly), takuzuOf(size, 'hard').generate).mean;
  const target = {
    work: `Takuzu ${size}×${size} hard, mean`,
    unit: '× faster',
    better: 'higher',
    must,
    aim,
  } as const;
  if (unruly === null) return { ...target, measured: `${figure(timeOurs())} ms`, value: null };
  const { slow, fast, range } = inTurns(scaled(ROUNDS), () => timeUnruly(unruly, size), timeOurs);
  const measured = `${figure(fast)} ms; Unruly ${figure(slow)} ms; rounds ${range.map(figure).join(' to ')}×`;
  return { ...target, measured, value: slow / fast };
}

function slowestLevel(run: Run, timingOf: TimingOf, size: number, must: number, aim: number): Target {
  const levels = LEVELS.map((level) => suguruOf(size, level));
  const slowest = worstOf(levels, (combination) => timingOf(combination).mean);
  const { mean } = timingOf(slowest);
  const measured = `${figure(mean)} ms (${slowest.level})`;
  return { work: `${slowest.board}, slowest level, mean`, measured, ...inU(run, mean), must, aim };
}

function slowestPercentile(run: Run, timingOf: TimingOf): Target {
  const slowest = worstOf(onSite(14), (combination) => timingOf(combination).p99);
  const { p99 } = timingOf(slowest);
  const work = 'Slowest combination on the site (Takuzu to 14×14), 99th percentile';
  return { work, measured: `${figure(p99)} ms (${slowest.name})`, ...inU(run, p99), must: 15, aim: 2.4 };
}

function growth(timingOf: TimingOf): Target {
  const means = LEVELS.map((level) => ({
    level,
    large: timingOf(suguruOf(30, level)).mean,
    small: timingOf(suguruOf(15, level)).mean,
  }));
  const { level, large, small } = worstOf(means, (mean) => mean.large / mean.small);
  return {
    work: 'Suguru 30×30 against 15×15, worst level',
    measured: `${figure(large)} ms against ${figure(small)} ms (${level})`,
    value: large / small,
    unit: '× the time',
    better: 'lower',
    must: 16,
    aim: 6,
  };
}

/** Making puzzles of every size and level. */
export function generateSection(run: Run): Findings {
  const timings = new Map<string, Timing>();
  const timingOf: TimingOf = ({ name, generate }) => {
    const seeds = LARGE.some((large) => large.name === name) ? SEEDS.large : SEEDS.site;
    const timing = timings.get(name) ?? timeCalls(run.scaled(seeds), generate);
    timings.set(name, timing);
    return timing;
  };
  // The first combination of each game would otherwise pay for compiling its engine.
  for (const level of LEVELS) {
    for (const { generate } of [takuzuOf(10, level), suguruOf(8, level)])
      timeCalls(run.scaled(400), generate);
  }

  const rows = new Map<string, string[]>();
  for (const combination of [...SITE, ...LARGE]) {
    const { mean, median, p99 } = timingOf(combination);
    const cells = rows.get(combination.board) ?? [combination.board];
    rows.set(combination.board, [...cells, [mean, median, p99].map(figure).join(' / ')]);
  }
  return {
    targets: [
      againstUnruly(run, 14, 5, 10),
      againstUnruly(run, 20, 12, 30),
      slowestLevel(run, timingOf, 8, 1, 0.25),
      slowestLevel(run, timingOf, 15, 3, 1),
      slowestPercentile(run, timingOf),
      growth(timingOf),
    ],
    tables: [
      table('One puzzle, in ms: mean / median / 99th percentile', ['Board', ...LEVELS], [...rows.values()]),
    ],
  };
}
