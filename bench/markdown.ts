import { format, resolveConfig } from 'prettier';
import type { Target } from './section';
import type { Timing } from './timing';

/** A number to three significant digits, with thousands marked. */
export function figure(value: number): string {
  return value.toLocaleString('en', Number.isInteger(value) ? {} : { maximumSignificantDigits: 3 });
}

/** A Markdown table under its heading. */
export function table(
  heading: string,
  columns: readonly string[],
  rows: readonly (readonly string[])[],
): string {
  const lines = [columns, columns.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return `### ${heading}\n\n${lines.join('\n')}\n`;
}

/** Text laid out as the repository's formatter wants it in the file at `path`. */
export async function tidy(text: string, path: string): Promise<string> {
  return format(text, { ...(await resolveConfig(path)), filepath: path });
}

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

function verdict({ value, unit, better }: Target, bound: number | undefined): string {
  if (bound === undefined) return '';
  if (value === null) return figure(bound) + unit;
  const met = better === 'lower' ? value <= bound : value >= bound;
  return `${figure(bound)}${unit}: ${met ? 'met' : '**missed**'}`;
}

/** Every target beside what was measured. One that needs Unruly gets no verdict without it. */
export function verdictTable(targets: readonly Target[]): string {
  const rows = targets.map((target) => [
    target.work,
    target.measured,
    target.value === null ? 'needs Unruly' : figure(target.value) + target.unit,
    verdict(target, target.must),
    verdict(target, target.aim),
  ]);
  return table('Targets', ['Work', 'Measured', 'Result', 'Must reach', 'Aim'], rows);
}
