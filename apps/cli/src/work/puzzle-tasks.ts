// What each command does with one puzzle that it reads. It may run on any thread, so tasks and outcomes are plain data.
import {
  analyse,
  countSolutions,
  encode,
  format,
  grade,
  PuzzleError,
  rate,
  withGivens,
} from '@puzzles/games';
import type { Puzzle, Rating } from '@puzzles/games';
import { draftOf } from '@puzzles/grid/internal';
import { walkthrough, type Locale } from '@puzzles/hints';
import { drawBoard, writePuzzle, type WriteOptions } from '../output/drawing';
import { briefDiagnostic, fullDiagnostic } from './improper';
import type { Outcome } from './outcome';
import { NOT_UNIQUE, placeOf, type Diagnostic, type Origin } from '../status';
import { writeWalkthrough, type WalkthroughOptions } from '../output/walkthrough';
import { counted, levelInWords, onOneLine, withoutControls } from '../words';

/** With `sort`, the outcome of each proper puzzle has its effort and stars. */
export interface SortFlags {
  sort?: 'effort';
}

type ConvertTask = WriteOptions & { name: 'convert' };
type CountTask = { name: 'count'; json: boolean; limit: number };
type GradeTask = { name: 'grade'; json: boolean };
type PrintTask = { name: 'print' };
type RateTask = { name: 'rate'; json: boolean };
type SolveTask = WalkthroughOptions & {
  name: 'solve';
  json: boolean;
  explain: boolean;
  locale: Locale;
  terminal: boolean;
};

/** What to do with each puzzle that is read. */
export type PuzzleTask = SortFlags & (ConvertTask | CountTask | GradeTask | PrintTask | RateTask | SolveTask);

const NO_RATING = { effort: null, stars: null, level: null, techniques: null };

/** A puzzle with several solutions gets none shown, since that one would look like the answer. */
function solveOne(puzzle: Puzzle, task: SolveTask): Outcome {
  const { json, explain, locale, terminal, symbols } = task;
  const analysis = analyse(puzzle);
  const { solution, level } = analysis;
  if (solution === null) {
    const text = json ? JSON.stringify({ puzzle, solution, level, analysis }) : undefined;
    return { text, diagnostic: fullDiagnostic(puzzle, analysis, { locale, symbols }) };
  }
  const steps = explain ? walkthrough(puzzle, { locale, symbols }) : undefined;
  if (json) return { text: JSON.stringify({ puzzle, solution, level, steps }) };
  if (steps) return { text: writeWalkthrough(puzzle, steps, task) };
  if (terminal || symbols) return { text: drawBoard(puzzle, solution, task) };
  return { text: format(withGivens(puzzle, solution), 'text') };
}

function gradeOne(puzzle: Puzzle, { json }: GradeTask): Outcome {
  const level = grade(puzzle);
  // A level proves the solution unique, so only a puzzle without one needs the slower analysis.
  const diagnostic = level === null ? briefDiagnostic(puzzle) : undefined;
  const text = json
    ? JSON.stringify({ puzzle, level, unique: !diagnostic })
    : diagnostic
      ? 'none'
      : levelInWords(level);
  return { text, diagnostic };
}

/** A puzzle's rating, or else why it has none. */
function ratingOrCause(puzzle: Puzzle): { rating?: Rating; diagnostic?: Diagnostic } {
  try {
    const rating = rate(puzzle);
    return rating ? { rating } : { diagnostic: briefDiagnostic(puzzle) };
  } catch (error) {
    if (!(error instanceof PuzzleError && error.code === 'GAVE_UP')) throw error;
    return { diagnostic: { status: NOT_UNIQUE, message: error.message } };
  }
}

function ratingColumns({ effort, stars, level, techniques }: Rating): string[] {
  const uses = Object.entries(techniques).map(([technique, times]) => `${technique} ${times}`);
  return [effort.toFixed(1), counted(stars, 'star'), levelInWords(level), uses.join(', ')];
}

/** Where a puzzle stands, as an error would say it. */
function originColumn(origin: Origin): string {
  return withoutControls(placeOf(origin));
}

function rateOne(puzzle: Puzzle, { json }: RateTask, origin: Origin): Outcome {
  const { rating, diagnostic } = ratingOrCause(puzzle);
  const columns = rating ? ratingColumns(rating) : ['none', '-', '-', '-'];
  const text = json
    ? JSON.stringify({ puzzle, ...(rating ?? NO_RATING), unique: !diagnostic, ...origin })
    : [...columns, originColumn(origin), encode(puzzle)].join('\t');
  return { text, diagnostic, effort: rating?.effort, stars: rating?.stars };
}

/** The result for a text that is no puzzle. Only `rate` has one, so that its rows match its inputs one to one. */
export function resultOfRefusal(task: PuzzleTask, origin: Origin, error: string): string | undefined {
  if (task.name !== 'rate') return undefined;
  return task.json
    ? JSON.stringify({ puzzle: null, ...NO_RATING, unique: false, ...origin, error })
    : ['unreadable', '-', '-', '-', originColumn(origin), '-'].join('\t');
}

function countOne(puzzle: Puzzle, { limit, json }: CountTask): Outcome {
  // The exit status needs to know of a second solution even when the limit is 1.
  const searched = countSolutions(puzzle, { limit: Math.max(limit, 2) });
  // Most puzzles are proper, and analysing those would only repeat the search and add a level.
  const analysis = searched.count === 1 && !searched.gaveUp ? null : analyse(puzzle, { repairs: false });
  const verdict = analysis?.verdict ?? 'unique';
  // Where the search gave up, deduction may still have shown that there is one solution or none.
  const known = verdict === 'unique' || verdict === 'none';
  const count = known ? Number(verdict === 'unique') : Math.min(searched.count, limit);
  const gaveUp = !known && searched.gaveUp;
  const exact = known || (count < limit && !gaveUp);
  const text = json ? JSON.stringify({ puzzle, count, exact, gaveUp }) : `${count}${exact ? '' : ' or more'}`;
  return { text, diagnostic: analysis ? briefDiagnostic(puzzle, analysis) : undefined };
}

/** The library refuses an improper puzzle too, but cannot name its file and line. */
function checkForPrint(puzzle: Puzzle): Outcome {
  const diagnostic = briefDiagnostic(puzzle);
  return diagnostic ? { diagnostic } : { text: JSON.stringify({ puzzle }) };
}

/**
 * The lines to write below a refused text. `solve` lists the repairs of a Suguru with a digit too high or a
 * region too large, since the slip may lie elsewhere than where it shows.
 */
export function detailsOfRefusal(error: PuzzleError, task: PuzzleTask): string[] | undefined {
  const draft = draftOf(error) as Puzzle | undefined;
  if (draft === undefined || task.name !== 'solve') return undefined;
  return fullDiagnostic(draft, analyse(draft), { locale: task.locale })?.details;
}

function outcomeOf(puzzle: Puzzle, task: PuzzleTask, origin: Origin): Outcome {
  switch (task.name) {
    case 'convert':
      return { text: writePuzzle(puzzle, task) };
    case 'count':
      return countOne(puzzle, task);
    case 'grade':
      return gradeOne(puzzle, task);
    case 'print':
      return checkForPrint(puzzle);
    case 'rate':
      return rateOne(puzzle, task, origin);
    case 'solve':
      return solveOne(puzzle, task);
  }
}

/** Whether a task's results are lines of JSON for the user. */
function writesJson(task: PuzzleTask): boolean {
  return task.name === 'convert' ? task.format === 'json' : task.name !== 'print' && task.json;
}

/** Does a task for one puzzle. */
export function doTask(puzzle: Puzzle, task: PuzzleTask, origin: Origin): Outcome {
  const outcome = outcomeOf(puzzle, task, origin);
  const { picture } = origin;
  if (picture && outcome.text && writesJson(task))
    outcome.text = onOneLine(JSON.stringify({ ...JSON.parse(outcome.text), picture }));
  if (!task.sort || outcome.diagnostic || outcome.effort !== undefined) return outcome;
  const { rating, diagnostic } = ratingOrCause(puzzle);
  return { ...outcome, diagnostic, effort: rating?.effort, stars: rating?.stars };
}
