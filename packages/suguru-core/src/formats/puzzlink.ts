import type { PuzzleError } from '@puzzles/grid';
import { badText, quote } from '@puzzles/grid/internal';
import type { Puzzle } from '../puzzle';
import { checkedDimensions, puzzleWithin, readRun, bordersOf, writeRuns } from './borders';

const RUN_LETTERS = 'ghijklmnopqrstuvwxyz';
const BITS = 5;

function refusal(detail: string): PuzzleError {
  return badText(undefined, 'damagedId', 'puzz.link', detail);
}

function readBits(text: string, count: number): boolean[] {
  if (!/^[\da-v]*$/.test(text) || text.length * BITS < count) {
    throw refusal('The borders in this puzz.link URL are cut or mistyped.');
  }
  const bits = [...text].map((digit) => parseInt(digit, 32).toString(2).padStart(BITS, '0')).join('');
  return [...bits.slice(0, count)].map((bit) => bit === '1');
}

function writeBits(bits: readonly boolean[]): string {
  return bits
    .map(Number)
    .join('')
    .replace(/.{1,5}/g, (group) => parseInt(group.padEnd(BITS, '0'), 2).toString(32));
}

function readGivens(text: string, count: number): (number | null)[] {
  const givens: (number | null)[] = [];
  for (const character of text) {
    // The link may end a sentence.
    if (givens.length >= count && /[.,;:!?)]/.test(character)) break;
    if (givens.length >= count) throw badText(undefined, 'holes');
    if (character === '.') throw badText(undefined, 'unknownGiven');
    if (!/[\da-z]/.test(character)) throw refusal(`${quote(character)} is no given of a puzz.link Suguru.`);
    givens.push(...readRun(character, RUN_LETTERS));
  }
  return givens;
}

/** Reads what follows the `?` of a puzz.link URL, such as `suguru/2/2/001i`. */
export function readPuzzlink(query: string): Puzzle {
  const [game, second] = query.split('/');
  if (!/^suguru(_edit|_play)?$/.test(game)) throw badText(undefined, 'otherPuzzle', quote(game));
  if (second.startsWith('v:')) throw badText(undefined, 'variant');
  const match = /^\w+\/(\d+)\/(\d+)\/([^/&#]+)\/?(?:[&#]|$)/.exec(query);
  if (!match) throw refusal('A puzz.link URL ends in suguru/width/height/body.');
  const dimensions = checkedDimensions(Number(match[1]), Number(match[2]));
  const body = match[3];
  const downAt = Math.ceil(dimensions.across / BITS);
  const givensAt = downAt + Math.ceil(dimensions.down / BITS);
  const sides = {
    across: readBits(body.slice(0, downAt), dimensions.across),
    down: readBits(body.slice(downAt, givensAt), dimensions.down),
  };
  return puzzleWithin(
    dimensions,
    sides,
    readGivens(body.slice(givensAt), dimensions.width * dimensions.height),
    'puzz.link',
  );
}

/** The puzzle as a puzz.link URL. */
export function writePuzzlink(puzzle: Puzzle): string {
  const { across, down } = bordersOf(puzzle);
  const body = writeBits(across) + writeBits(down) + writeRuns(puzzle.givens, RUN_LETTERS);
  return `https://puzz.link/p?suguru/${puzzle.width}/${puzzle.height}/${body}`;
}
