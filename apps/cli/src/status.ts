import { PuzzleError } from '@puzzles/games';
import type { Scanned } from '@puzzles/scan';
import { constants } from 'node:os';
import { getSystemErrorMap } from 'node:util';
import { withoutControls } from './words';

/** The exit status when all went well. */
export const DONE = 0;
/** The exit status when a puzzle has no solution or several, or was not shown to have just one. */
export const NOT_UNIQUE = 1;
/** The exit status for bad input or usage, and for results that could not be written. */
export const BAD_INPUT = 2;

/** An exit status. A run ends with the highest that it met. */
export type Status = typeof DONE | typeof NOT_UNIQUE | typeof BAD_INPUT;

/** Something to say about one puzzle on standard error. */
export interface Diagnostic {
  status: Status;
  message: string;
  /** Lines to write below the message. */
  details?: string[];
  /** The line at fault within the puzzle's own text. */
  line?: number;
}

/** Where a puzzle stands in the inputs. */
export interface Origin {
  /** A file's name, or words for another input. */
  source: string;
  /** The line on which it begins. A picture has none. */
  line: number | null;
  /** How it was read, if from a picture. Standard input has no `file`. */
  picture?: { file: string | null } & Pick<Scanned, 'doubts' | 'corners'>;
}

/** How a message names an origin, or the line `within` the puzzle's own text. */
export function placeOf({ source, line }: Origin, within = 1): string {
  return line === null ? source : `${source}, line ${line + within - 1}`;
}

/** Writes a message to standard error, and raises the exit status to `status`. */
export function report(status: Status, message: string, details: readonly string[] = []): void {
  process.exitCode = Math.max(Number(process.exitCode ?? DONE), status);
  const eraseProgressBar = process.stderr.isTTY ? '\r\x1b[K' : '';
  const lines = [`puzzles: ${message}`, ...details.map((detail) => `  ${detail}`)];
  process.stderr.write(eraseProgressBar + lines.map((line) => `${withoutControls(line)}\n`).join(''));
}

/** The library's advice for a file that is no text, with a word on pictures, which the command reads too. */
export function withPictureAdvice(message: string): string {
  return message.replace(/Save a spreadsheet as CSV first\.$/, '$& Save a picture as PNG or JPEG.');
}

/** A library's message without its line number, and with its options named as the command's flags. */
export function inCommandTerms({ message }: PuzzleError): string {
  return withPictureAdvice(message)
    .replace(/^Line \d+: /, '')
    .replace(/set the option "empty" to (\w)(?: or (\w))?/, (_, first: string, second?: string) =>
      second ? `add --empty ${first} or --empty ${second}` : `add --empty ${first}`,
    )
    .replace('Name the game.', 'Name the game with --game.')
    .replace('Let lines repeat,', 'Let lines repeat with --repeat-lines,')
    .replace(/^extraDisc needs/, '--extra-disc needs')
    .replace(/^playUrl /, '--play-url ')
    .replace(
      /(?<!")\b(widthMm|lineWeight|borderWeight)\b/g,
      (name) => `--${name.replace(/[A-Z]/, '-$&').toLowerCase()}`,
    )
    .replace(/^(title|symbols|series) must/, '--$1 must');
}

/** The error for flags or arguments that cannot be carried out. */
export function badUsage(message: string): PuzzleError {
  return new PuzzleError('BAD_OPTION', message);
}

/** The error for an output that cannot be written. */
export function cannotWrite(name: string, reason: string): PuzzleError {
  return badUsage(`Cannot write ${name}: ${reason}.`);
}

/** Why the system refused a file, such as "permission denied". Any other error is rethrown. */
export function systemReason(error: unknown): string {
  const { errno } = error as NodeJS.ErrnoException;
  if (errno === undefined) throw error;
  if (errno === -constants.errno.EDQUOT) return 'disk quota exceeded';
  const [code, reason = `system error ${-errno}`] = getSystemErrorMap().get(errno) ?? [];
  return code === 'EISDIR' ? 'it is a folder' : reason;
}

/** Runs `work`, and turns a system error into a refusal that names the output. */
export async function whileWriting<Result>(
  name: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw cannotWrite(name, systemReason(error));
  }
}
