import { figure, table } from './markdown';
import type { Timing } from './timing';

/** The timing of one function on one combination's puzzles. */
export interface CallTiming extends Timing {
  name: string;
  calls: number;
}

/** A table with a row for each combination. */
export function callTable(heading: string, timings: readonly CallTiming[]): string {
  const rows = timings.map(({ name, calls, mean, median, p99 }) => [
    name,
    ...[calls, mean, median, p99].map(figure),
  ]);
  return table(heading, ['Puzzles', 'Calls', 'Mean', 'Median', '99th percentile'], rows);
}
