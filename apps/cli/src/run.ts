import type { PuzzleTask } from './batch';
import type { RunFlags } from './flags';
import type { Reading } from './games';
import { readInputs } from './input/inputs';
import { openOutput, type Output } from './output/output';
import { Progress } from './output/progress';
import { BAD_INPUT, report } from './status';
import type { Outcome } from './tasks/outcome';
import { Workers } from './workers';

/** What a command works with. */
export interface Run {
  workers: Workers;
  progress: Progress;
  output: Output;
  /** Whether a puzzle was left without a result. */
  incomplete?: boolean;
}

/** Whether results go to a person's screen, where boards are drawn to be looked at. */
export function toTerminal({ output = '-' }: RunFlags): boolean {
  return output === '-' && process.stdout.isTTY === true;
}

/** Does a command's work, and leaves no thread, progress bar or half-written file behind. */
export async function run(flags: RunFlags, work: (run: Run) => Promise<void>): Promise<void> {
  const output = openOutput(flags.output);
  const workers = new Workers(flags.workers);
  const progress = new Progress();
  try {
    const current: Run = { workers, progress, output };
    await work(current);
    output.finish(!current.incomplete && process.exitCode !== BAD_INPUT);
  } finally {
    progress.clear();
    output.discard();
    await workers.close();
  }
}

/** The outcomes of a task on every puzzle of the inputs, in order. Faults are reported on the way. */
export async function* outcomesOf(
  inputs: readonly string[],
  task: PuzzleTask,
  { game, empty, repeatLines }: Reading,
  { workers, progress }: Run,
): AsyncGenerator<Outcome[]> {
  const reading = { game, empty, repeatLines };
  const entries = readInputs(inputs, reading, progress);
  for await (const outcomes of workers.run(entries, (items) => ({ task, reading, items }))) {
    for (const { fault } of outcomes) if (fault) report(fault.status, fault.message);
    progress.count(outcomes.length);
    yield outcomes;
  }
}

/** Writes each result on a line, or with a blank line between those that take several. */
export async function writeAll(batches: AsyncIterable<Outcome[]>, current: Run): Promise<void> {
  const { output, progress } = current;
  let gap = '';
  for await (const outcomes of batches) {
    let lines = '';
    for (const { text } of outcomes) {
      current.incomplete ||= text === undefined;
      if (text === undefined) continue;
      lines += `${gap}${text}\n`;
      gap = text.includes('\n') ? '\n' : '';
    }
    if (lines === '') continue;
    if (output.isTerminal) progress.clear();
    await output.write(lines);
  }
}

/** The whole of a command that gives a result for each puzzle that it reads. */
export function runOnInputs(
  inputs: readonly string[],
  task: PuzzleTask,
  flags: Reading & RunFlags,
): Promise<void> {
  return run(flags, (current) => writeAll(outcomesOf(inputs, task, flags, current), current));
}
