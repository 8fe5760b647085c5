import { parse, PuzzleError, type Seed } from '@puzzles/games';
import { moduleFor } from '../games';
import { generateDaily, generateOne, type DailyTask, type GenerateTask } from './generate-tasks';
import type { InputText, ReadingFlags } from '../input/inputs';
import type { Outcome } from './outcome';
import { BAD_INPUT, inCommandTerms, placeOf } from '../status';
import { detailsOfRefusal, doTask, resultOfRefusal, type PuzzleTask } from './puzzle-tasks';

/** Work for one thread, as plain data: seeds or dates to generate from, or texts to read and work on. */
export type Batch =
  | { task: GenerateTask; items: Seed[] }
  | { dailyTask: DailyTask; items: string[] }
  | { task: PuzzleTask; reading: ReadingFlags; items: InputText[] };

/** One outcome for each item of a batch, and how long they took. */
export interface BatchResult {
  outcomes: Outcome[];
  milliseconds: number;
}

/** Turns a refusal into an outcome, so that the rest of the batch goes on and the message crosses threads. */
function catchRefusal(work: () => Outcome, task?: PuzzleTask): Outcome {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const details = task && detailsOfRefusal(error, task);
    return { diagnostic: { status: BAD_INPUT, message: inCommandTerms(error), line: error.line, details } };
  }
}

function workOn({ text, ...origin }: InputText, task: PuzzleTask, reading: ReadingFlags): Outcome {
  const outcome = catchRefusal(() => {
    const puzzle = parse(text, { game: reading.game, empty: reading.empty, extraDisc: reading.extraDisc });
    return doTask(moduleFor(puzzle).applyRuleFlags(puzzle, reading), task, origin);
  }, task);
  if (!outcome.diagnostic) return outcome;
  const { message, line: within, ...diagnostic } = outcome.diagnostic;
  return {
    ...outcome,
    text: outcome.text ?? resultOfRefusal(task, origin, message),
    diagnostic: { ...diagnostic, message: `${placeOf(origin, within)}: ${message}` },
  };
}

function outcomesOf(batch: Batch): Outcome[] {
  if ('reading' in batch) return batch.items.map((input) => workOn(input, batch.task, batch.reading));
  if ('dailyTask' in batch)
    return batch.items.map((date) => catchRefusal(() => generateDaily(date, batch.dailyTask)));
  return batch.items.map((seed) => catchRefusal(() => generateOne(seed, batch.task)));
}

/** Does a batch. */
export function runBatch(batch: Batch): BatchResult {
  const start = performance.now();
  const outcomes = outcomesOf(batch);
  return { outcomes, milliseconds: performance.now() - start };
}
