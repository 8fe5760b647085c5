import type { Sources } from '../output/destination';
import { gameFlagsIn } from '../games';
import { readInputs, type ReadingFlags } from '../input/inputs';
import { openOutput, type Output } from '../output/output';
import { ProgressBar } from '../output/progress';
import { byEffort } from '../work/sort';
import { BAD_INPUT, report } from '../status';
import type { Outcome } from '../work/outcome';
import type { PuzzleTask } from '../work/puzzle-tasks';
import { Threads } from '../work/threads';

/** The flags of every command. */
export interface RunFlags {
  output?: string;
  workers: number;
}

/** What a command works with. */
export interface Run {
  threads: Threads;
  progress: ProgressBar;
  output: Output;
  /** Whether a puzzle was left without a result. */
  incomplete?: boolean;
}

/** Whether results go to a terminal, where puzzles are drawn as boards. */
export function toTerminal({ output = '-' }: RunFlags): boolean {
  return output === '-' && process.stdout.isTTY === true;
}

/** Does a command's work on its `sources`, if any, and leaves no thread, progress bar or half-written file behind. */
export async function run(
  flags: RunFlags,
  sources: Sources | undefined,
  work: (run: Run) => Promise<void>,
): Promise<void> {
  const output = await openOutput(flags.output, sources);
  const threads = new Threads(flags.workers);
  const progress = new ProgressBar();
  try {
    const current: Run = { threads, progress, output };
    await work(current);
    await output.finish(!current.incomplete && process.exitCode !== BAD_INPUT);
  } finally {
    progress.clear();
    output.discard();
    await threads.close();
  }
}

async function* outcomesAsRead(
  inputs: readonly string[],
  task: PuzzleTask,
  flags: ReadingFlags,
  { threads, progress }: Run,
): AsyncGenerator<Outcome[]> {
  const reading = { game: flags.game, ...gameFlagsIn(flags) };
  const showsRules = task.name === 'convert' || ('json' in task && task.json);
  const forPictures = { corners: flags.corners, offersCorners: true, showsRules };
  const texts = readInputs(inputs, { ...reading, ...forPictures }, progress);
  for await (const outcomes of threads.run(texts, (items) => ({ task, reading, items }))) {
    for (const { diagnostic } of outcomes)
      if (diagnostic) report(diagnostic.status, diagnostic.message, diagnostic.details);
    progress.count(outcomes.length);
    yield outcomes;
  }
}

/** The outcomes of a task on every puzzle of the inputs, in order or sorted. Diagnostics are reported on the way. */
export function outcomesOf(
  inputs: readonly string[],
  task: PuzzleTask,
  flags: ReadingFlags,
  current: Run,
): AsyncIterable<Outcome[]> {
  const outcomes = outcomesAsRead(inputs, task, flags, current);
  return task.sort ? byEffort(outcomes) : outcomes;
}

/** Writes the results one after another, with a blank line after each that takes several lines. */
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
