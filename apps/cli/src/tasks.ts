// What each command does with one puzzle. It may run on any thread, so tasks and outcomes are plain data.
import { analyse, countSolutions, daily, encode, format, generate, grade, rate } from '@puzzles/games';
import { PuzzleError, withGivens } from '@puzzles/games';
import type {
  DailyOptions,
  GameName,
  Generated,
  GenerateOptions,
  Puzzle,
  Rating,
  Seed,
  Stars,
} from '@puzzles/games';
import { SeriesTracker, type Fingerprint } from '@puzzles/games/internal';
import { draftOf } from '@puzzles/grid/internal';
import { walkthrough, type Locale } from '@puzzles/hints';
import { drawBoard, writePuzzle, type WriteOptions } from './drawing';
import { briefDiagnostic, fullDiagnostic } from './improper';
import { NOT_UNIQUE, placeOf, type Diagnostic, type Origin } from './status';
import { writeWalkthrough, type WalkthroughOptions } from './walkthrough';

/** With `sort`, the outcome of each proper puzzle has its effort. */
export interface SortFlags {
  sort?: 'effort';
}

/** Generate a puzzle for each seed. If `rated`, its outcome has its effort and stars. */
export type GenerateTask = WriteOptions & { options: GenerateOptions; rated?: boolean };

/** Generate a puzzle for each date: that of a series, or the site's without `daily`. */
export type DailyTask = WriteOptions & { game: GameName; daily?: DailyOptions };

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

/** What came of one puzzle. It is ready to be written, so that the main thread has little left to do. */
export interface Outcome {
  /** The result, without a final newline. */
  text?: string;
  diagnostic?: Diagnostic;
  /** Of a generated puzzle, to tell whether it is a repeat. */
  fingerprint?: Fingerprint;
  /** Of a proper puzzle, if the results are to be sorted. */
  effort?: number;
  /** Of a generated puzzle, if the results are to be sorted. */
  stars?: Stars;
}

/** What stands for the level of a puzzle that has none. */
export const BEYOND_EXPERT = 'beyond expert';
const NO_RATING = { effort: null, stars: null, level: null, techniques: null };

function starsInWords(stars: number): string {
  return stars === 1 ? '1 star' : `${stars} stars`;
}

/** Escapes what JSON leaves as it is in a seed or a file's name, but editors and readers take for a line end or a control. */
function onOneLine(json: string): string {
  return json.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** A new puzzle with its `facts` in JSON, or as text under a caption that ends with its `origin`. */
function writeNew(
  { puzzle, ...facts }: Generated & { stars?: Stars },
  origin: string,
  task: WriteOptions,
): string {
  const { level, stars } = facts;
  const written = writePuzzle(puzzle, task, facts);
  if (task.format !== 'text') return onOneLine(written);
  const difficulty = [level ?? BEYOND_EXPERT, ...(stars ? [starsInWords(stars)] : [])].join(', ');
  return `${onOneLine(`# ${puzzle.game} ${puzzle.width}x${puzzle.height}, ${difficulty}, ${origin}`)}\n${written}`;
}

/** Generates the puzzle of one seed. */
export function generateOne(seed: Seed, task: GenerateTask): Outcome {
  const made = generate({ ...task.options, seed });
  const rating = task.rated ? rate(made.puzzle) : null;
  return {
    text: writeNew({ ...made, stars: task.options.stars }, `seed ${JSON.stringify(seed)}`, task),
    fingerprint: SeriesTracker.fingerprint(made.puzzle),
    effort: rating?.effort,
    stars: rating?.stars,
  };
}

/** Generates the puzzle of one date. */
export function generateDaily(date: string, task: DailyTask): Outcome {
  const made = daily(task.game, date, task.daily);
  const series = task.daily?.series;
  const facts = { ...made, stars: rate(made.puzzle)?.stars, date, series };
  const text = writeNew(
    facts,
    series === undefined ? date : `${date}, series ${JSON.stringify(series)}`,
    task,
  );
  // A code or an ID has no room for a date, and a program that reads one expects nothing beside it.
  const isDated = task.format === 'text' || task.format === 'json';
  return { text: isDated || !task.terminal ? text : `${text}  # ${date}` };
}

/** Unless there is exactly one solution, none is shown, since it would look like the answer. */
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
  const diagnostic =
    level === null ? briefDiagnostic(puzzle, analyse(puzzle, { repairs: false })) : undefined;
  const text = json
    ? JSON.stringify({ puzzle, level, unique: !diagnostic })
    : (level ?? (diagnostic ? 'none' : BEYOND_EXPERT));
  return { text, diagnostic };
}

/** A puzzle's rating, or else why it has none. */
function ratingOrCause(puzzle: Puzzle): { rating?: Rating; diagnostic?: Diagnostic } {
  try {
    const rating = rate(puzzle);
    return rating ? { rating } : { diagnostic: briefDiagnostic(puzzle, analyse(puzzle, { repairs: false })) };
  } catch (error) {
    if (!(error instanceof PuzzleError && error.code === 'GAVE_UP')) throw error;
    return { diagnostic: { status: NOT_UNIQUE, message: error.message } };
  }
}

function ratingColumns({ effort, stars, level, techniques }: Rating): string[] {
  const uses = Object.entries(techniques).map(([technique, times]) => `${technique} ${times}`);
  return [effort.toFixed(1), starsInWords(stars), level ?? BEYOND_EXPERT, uses.join(', ')];
}

/** In the words of the errors. A tab or a line end in a file's name would break the columns. */
function originColumn(origin: Origin): string {
  return placeOf(origin).replace(/\p{Cc}/gu, '�');
}

function rateOne(puzzle: Puzzle, { json }: RateTask, origin: Origin): Outcome {
  const { rating, diagnostic } = ratingOrCause(puzzle);
  const columns = rating ? ratingColumns(rating) : ['none', '-', '-', '-'];
  const text = json
    ? JSON.stringify({ puzzle, ...(rating ?? NO_RATING), unique: !diagnostic, ...origin })
    : [...columns, originColumn(origin), encode(puzzle)].join('\t');
  return { text, diagnostic, effort: rating?.effort };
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

/** Drawing refuses an improper puzzle too, but cannot name its file and line. */
function checkForPrint(puzzle: Puzzle): Outcome {
  const diagnostic = briefDiagnostic(puzzle, analyse(puzzle, { repairs: false }));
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
  return { ...outcome, diagnostic, effort: rating?.effort };
}
