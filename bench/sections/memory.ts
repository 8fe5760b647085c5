import { startChild } from '../children';
import { figure } from '../markdown';
import type { Findings, Run } from '../section';
import type { Memory } from './memory-child';

const PUZZLES = 100_000;

/** Memory over a long run, in a process that does nothing else. */
export async function memorySection(run: Run): Promise<Findings> {
  const puzzles = run.scaled(PUZZLES);
  const child = startChild<number, Memory>(new URL('memory-child.ts', import.meta.url));
  const readings: Memory[] = [];
  for (const quarter of [1, 2, 3, 4]) readings.push(await child.ask(Math.ceil((puzzles * quarter) / 4)));
  child.close();
  const work = `Peak memory over ${figure(puzzles)} puzzles`;
  const measured = `${readings.map(({ resident }) => Math.round(resident)).join(', ')} MB after each quarter`;
  const value = Math.max(...readings.map(({ peak }) => peak));
  return { targets: [{ work, measured, value, unit: ' MB', better: 'lower', must: 200 }], tables: [] };
}
