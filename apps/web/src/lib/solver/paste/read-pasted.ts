// What the paste dialog makes of a text. It runs in the worker, so a refusal is plain data.
import { parseAll, parseReadings, PuzzleError, type Puzzle, type PuzzleErrorCode } from '@puzzles/games';
import { daily } from '@puzzles/games/lazy';
import { faultOf, lineOfText, type Fault } from '@puzzles/grid/internal';

/** Why a text is no puzzle. Without a `fault`, the code says all that is known. */
export interface Refusal {
  code: PuzzleErrorCode;
  fault?: Fault;
  /** The line at fault, and what it holds. */
  place?: { line: number; text: string };
}

/** A text of up to this many puzzles is offered as a choice. */
const MOST_CHOICES = 6;
/** A longer line is cut short. A row of the largest board, with a space between its cells, is shown whole. */
const MOST_SHOWN = 120;

function refusalOf(error: PuzzleError, text: string): Refusal {
  const { code, line } = error;
  const fault = faultOf(error);
  const written = line === undefined || fault?.[0] === 'unknownForm' ? '' : lineOfText(text, line);
  if (line === undefined || written.trim() === '') return { code, fault };
  return {
    code,
    fault,
    place: { line, text: written.length > MOST_SHOWN ? `${written.slice(0, MOST_SHOWN)}…` : written },
  };
}

/** The puzzles of a text that holds a few, such as a puzzle with its solution, or the fault in one of them. */
function fewPuzzlesIn(text: string): Puzzle[] | Refusal | null {
  const entries = parseAll(text);
  if (entries.length > MOST_CHOICES) return null;
  const error = entries.find((entry) => entry.error)?.error;
  return error ? refusalOf(error, text) : entries.flatMap(({ puzzle }) => puzzle ?? []);
}

/** Every puzzle that a text may be, or why it is none. A daily's link stands for that daily, once it is out. */
export async function readPasted(text: string, today: string): Promise<Puzzle[] | Refusal> {
  try {
    return parseReadings(text);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const fault = faultOf(error);
    if (fault?.[0] === 'dailyLink') {
      const [, game, date] = fault;
      if ((date ?? today) <= today) return [(await daily(game, date ?? today)).puzzle];
    }
    return (error.code === 'TOO_LARGE' ? null : fewPuzzlesIn(text)) ?? refusalOf(error, text);
  }
}
