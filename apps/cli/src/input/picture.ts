// Reading the puzzle in a picture, and saying what the user should check. It is loaded only once a picture is met.
import { analyse, format, parse, PuzzleError, type GameName, type Puzzle } from '@puzzles/games';
import { cellName } from '@puzzles/grid';
import { grammarOf } from '@puzzles/grid/internal';
import { inspectPicture, scan, type Picture, type Point, type Scanned } from '@puzzles/scan';
import { decodePicture } from '@puzzles/scan/decode';
import { moduleFor, type GameFlags } from '../games';
import { DONE, report } from '../status';

/** How to read a picture. */
export interface PictureFlags extends GameFlags {
  game?: GameName;
  corners?: Point[];
  /** Whether `--corners` would apply to this picture. It does not to a book's, or to a layout. */
  offersCorners?: boolean;
  /** Whether the results state each puzzle's rules, so that nothing need be said of them. */
  showsRules?: boolean;
}

/** What was read in a picture, with the puzzle as JSON. */
export interface ScannedText extends Pick<Scanned, 'doubts' | 'corners'> {
  text: string;
}

/** More names than these would be no help in a sentence. */
const MOST_CELLS_NAMED = 30;

/**
 * Whether a file with these first bytes is a PNG or JPEG, or `null` if it is no picture at all. It throws `TOO_LARGE`
 * if the file declares too many pixels.
 */
export function isDecodable(start: Uint8Array): boolean | null {
  const header = inspectPicture(start);
  return header && ['png', 'jpeg'].includes(header.format);
}

function namesOf(cells: readonly number[], width: number): string {
  const names = cells.map((cell) => cellName(cell, width));
  const shown = MOST_CELLS_NAMED - 1;
  if (names.length > MOST_CELLS_NAMED) names.splice(shown, Infinity, `${names.length - shown} other cells`);
  return grammarOf('en-GB').and(names);
}

/** What to say of a puzzle that was read from a picture with these doubts. A sure and proper reading needs nothing. */
export function remarksOn(puzzle: Puzzle, doubts: readonly number[], flags: PictureFlags): string[] {
  const isProper = analyse(puzzle, { repairs: false }).verdict === 'unique';
  const check = `Check ${doubts.length > 0 ? namesOf(doubts, puzzle.width) : 'it'} against the picture.`;
  const remarks = flags.showsRules ? [] : moduleFor(puzzle).unusualRules(puzzle, flags);
  if (!isProper) return [`As read, the puzzle does not have exactly one solution. ${check}`, ...remarks];
  return doubts.length > 0 ? [`The reading is not certain. ${check}`, ...remarks] : remarks;
}

function scanWithAdvice(picture: Picture, { game, corners, offersCorners }: PictureFlags): Scanned {
  try {
    return scan(picture, { game, corners });
  } catch (error) {
    // A decoded picture is well formed, so this code can only mean that no board was found.
    const isNotFound = error instanceof PuzzleError && error.code === 'BAD_PICTURE';
    if (!isNotFound || corners || !offersCorners) throw error;
    throw new PuzzleError(error.code, `${error.message} If the board is there, say where with --corners.`);
  }
}

/** The puzzle in a picture file. Remarks go to standard error under the name `source`. */
export async function readPicture(
  file: Uint8Array,
  source: string,
  flags: PictureFlags,
): Promise<ScannedText> {
  const scanned = scanWithAdvice(await decodePicture(file), flags);
  const read = parse(format(scanned.puzzle, 'json'), { extraDisc: flags.extraDisc });
  const puzzle = moduleFor(read).applyRuleFlags(read, flags);
  for (const remark of remarksOn(puzzle, scanned.doubts, flags)) report(DONE, `${source}: ${remark}`);
  return { text: format(puzzle, 'json'), doubts: scanned.doubts, corners: scanned.corners };
}
