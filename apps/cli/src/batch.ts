import { PuzzleError } from '@puzzles/grid';
import { readPuzzle, type Puzzle, type Reading } from './games';
import type { Entry } from './input/entry';
import { BAD_INPUT, inCommandTerms } from './status';
import { convertOne, type ConvertTask } from './tasks/convert';
import { countOne, type CountTask } from './tasks/count';
import { generateOne, type GenerateTask } from './tasks/generate';
import { gradeOne, type GradeTask } from './tasks/grade';
import type { Outcome } from './tasks/outcome';
import { admitOne, type PrintTask } from './tasks/print';
import { solveOne, type SolveTask } from './tasks/solve';

/** What to do with each puzzle that is read. */
export type PuzzleTask = ConvertTask | CountTask | GradeTask | PrintTask | SolveTask;

/** Work for one thread, as plain data: draws of a series to make, or texts to read and work on. */
export type Batch =
  { task: GenerateTask; items: number[] } | { task: PuzzleTask; reading: Reading; items: Entry[] };

/** One outcome for each item of a batch, and how long they took. */
export interface BatchResult {
  outcomes: Outcome[];
  milliseconds: number;
}

function workOn(puzzle: Puzzle, task: PuzzleTask): Outcome {
  switch (task.name) {
    case 'convert':
      return convertOne(puzzle, task);
    case 'count':
      return countOne(puzzle, task);
    case 'grade':
      return gradeOne(puzzle, task);
    case 'print':
      return admitOne(puzzle);
    case 'solve':
      return solveOne(puzzle, task);
  }
}

/** One refusal must not cost the rest of the batch, and an error's class does not cross threads. */
function guarded(work: () => Outcome): Outcome {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const message = inCommandTerms(error.message.replace(/^Line \d+: /, ''));
    return { fault: { status: BAD_INPUT, message, line: error.line } };
  }
}

function workOnEntry({ source, line, text }: Entry, task: PuzzleTask, reading: Reading): Outcome {
  const outcome = guarded(() => workOn(readPuzzle(text, reading), task));
  if (!outcome.fault) return outcome;
  const { status, message, line: within = 1 } = outcome.fault;
  return { ...outcome, fault: { status, message: `${source}, line ${line + within - 1}: ${message}` } };
}

/** Does a batch. */
export function runBatch(batch: Batch): BatchResult {
  const start = performance.now();
  const outcomes =
    'reading' in batch
      ? batch.items.map((entry) => workOnEntry(entry, batch.task, batch.reading))
      : batch.items.map((draw) => guarded(() => generateOne(draw, batch.task)));
  return { outcomes, milliseconds: performance.now() - start };
}
