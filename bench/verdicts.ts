import { figure, table } from './markdown';
import type { Target } from './section';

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
