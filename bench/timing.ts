import { Bench } from 'tinybench';

/** Milliseconds of CPU time for one call. */
export interface Timing {
  mean: number;
  median: number;
  p99: number;
}

/** CPU time used by this process, in milliseconds, counting its compiler and garbage collector threads. */
export function cpuNow(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Two times, from one of several rounds. */
export interface Pair {
  slow: number;
  fast: number;
  /** The least and the greatest `slow / fast` of all the rounds. */
  range: [number, number];
}

/** Times two things in turns, so that changes in load affect both. Gives the round with the median ratio. */
export function inTurns(rounds: number, timeSlow: () => number, timeFast: () => number): Pair {
  const pairs = Array.from({ length: rounds }, () => ({ slow: timeSlow(), fast: timeFast() }));
  const sorted = pairs.toSorted((a, b) => a.slow / a.fast - b.slow / b.fast);
  const ratios = sorted.map(({ slow, fast }) => slow / fast);
  return { ...sorted[(rounds - 1) >> 1], range: [ratios[0], ratios[rounds - 1]] };
}

/** Times `work(0)` to `work(calls - 1)` one by one, after `warmUps` calls of the same work. */
export function timeCalls(
  calls: number,
  work: (index: number) => unknown,
  warmUps = Math.ceil(calls / 4),
): Timing {
  const bench = new Bench({
    now: cpuNow,
    throws: true,
    // With no minimum time, the number of calls is fixed, so every machine measures the same puzzles.
    time: 0,
    warmupTime: 0,
    iterations: calls,
    warmupIterations: warmUps,
  });
  let index = 0;
  bench.add('work', () => void work(index++ % calls), { async: false, beforeAll: () => void (index = 0) });
  const [{ result }] = bench.runSync();
  if (result.state !== 'completed') throw new Error(`A measurement ended as ${result.state}.`);
  return { mean: result.latency.mean, median: result.latency.p50, p99: result.latency.p99 };
}
