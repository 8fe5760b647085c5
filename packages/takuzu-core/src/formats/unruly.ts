import { PuzzleError } from '@puzzles/grid';
import { badText, checkSides, quote } from '@puzzles/grid/internal';
import type { Piece, Puzzle } from '../puzzle';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
/** How many cells `z` skips. Every other letter skips some cells and then places a piece. */
const LONG_SKIP = 25;

function refusal(detail: string): PuzzleError {
  return badText(undefined, 'damagedId', 'Unruly', detail);
}

/** Reads an ID of Unruly, in Simon Tatham's Puzzles, such as `4x4u:aCn`. */
export function readUnruly(id: string): Puzzle {
  const match = /^(\d+)x(\d+)(u?)(?:d[a-z])?([:#])(.*)$/.exec(id);
  if (!match) throw refusal(`An Unruly ID starts like "6x6u:", not ${quote(id)}.`);
  const [, columns, rows, unique, mark, letters] = match;
  if (mark === '#') throw badText(undefined, 'randomSeed', 'Unruly');
  const shape = { game: 'takuzu', width: Number(columns), height: Number(rows) } as const;
  checkSides(shape.width, shape.height);
  const stray = /[^a-zA-Z]/u.exec(letters);
  if (stray) throw refusal(`An Unruly ID has only letters after its colon, not ${quote(stray[0])}.`);

  const cells: (Piece | null)[] = [];
  for (const letter of letters) {
    const skip = LETTERS.indexOf(letter.toLowerCase());
    cells.push(...new Array<null>(skip).fill(null));
    if (skip < LONG_SKIP) cells.push(letter < 'a' ? 1 : 0);
  }
  // An ID ends with an extra piece, one place past the last cell.
  const count = shape.width * shape.height;
  if (cells.length !== count + 1 || cells[count] === null) {
    throw refusal(
      `This Unruly ID is too ${cells.length > count ? 'long' : 'short'} for ${columns}×${rows} cells.`,
    );
  }
  return { ...shape, givens: cells.slice(0, count), distinctLines: unique === 'u' };
}

/** The puzzle as an Unruly ID. */
export function writeUnruly({ width, height, givens, distinctLines, signs, extraDisc }: Puzzle): string {
  if (signs?.length || extraDisc) {
    const rule = signs?.length ? 'signs' : 'the extra disc';
    throw new PuzzleError(
      'BAD_OPTION',
      `An Unruly ID cannot hold ${rule}. Write the puzzle as text, JSON or a code.`,
    );
  }
  if ([width, height].some((side) => side < 6 || side % 2 === 1)) {
    throw new PuzzleError(
      'BAD_OPTION',
      `Unruly has even sides of at least 6, so no ID holds a ${width}×${height}.`,
    );
  }
  let letters = '';
  let skipped = 0;
  for (const piece of [...givens, 0]) {
    if (piece === null) {
      skipped++;
      continue;
    }
    const letter = LETTERS[skipped % LONG_SKIP];
    letters += 'z'.repeat(Math.floor(skipped / LONG_SKIP)) + (piece === 1 ? letter.toUpperCase() : letter);
    skipped = 0;
  }
  return `${width}x${height}${distinctLines ? 'u' : ''}:${letters}`;
}
