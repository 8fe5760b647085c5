import { PuzzleError } from '@puzzles/grid';
import { badText, quote } from '@puzzles/grid/internal';
import type { Puzzle } from '../puzzle';
import { checkedDimensions, puzzleWithin, readRun, bordersOf, writeRuns } from './borders';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
/** Seismic refuses a board with a shorter side. */
const SHORTEST_SIDE = 4;

function refusal(detail: string): PuzzleError {
  return badText(undefined, 'damagedId', 'Seismic', detail);
}

function readBorders(text: string, count: number): boolean[] {
  const borders: boolean[] = [];
  for (const [run] of text.matchAll(/\d+|[a-z]/g)) {
    const open = LETTERS.indexOf(run) + 1;
    const closed = open === 0 ? Math.min(Number(run), count) : Number(run !== 'z');
    borders.push(...new Array<boolean>(open).fill(false), ...new Array<boolean>(closed).fill(true));
    if (borders.length >= count) return borders.slice(0, count);
  }
  throw refusal('The list of borders in this Seismic ID is too short for its size.');
}

function writeBorders(borders: readonly boolean[]): string {
  // A letter stands for a run of open sides and one border after it. At the end of the list that border may
  // be missing, so it is optional in the pattern.
  return borders
    .map(Number)
    .join('')
    .replace(/0{26}|(0+)1?|1+/g, (run, open?: string) => {
      if (run.startsWith('1')) return String(run.length);
      return open === undefined ? 'z' : LETTERS[open.length - 1];
    });
}

/** Reads an ID of the puzzle Seismic in its Tectonic mode, such as `2x2T:d,1c`. */
export function readSeismic(id: string): Puzzle {
  const match = /^(\d+)x(\d+)(T?)(?:d[a-z])?([:#])(.*)$/.exec(id);
  if (!match) throw refusal(`A Seismic ID starts like "6x6T:", not ${quote(id)}.`);
  const [, width, height, tectonic, mark, body] = match;
  if (!tectonic) throw badText(undefined, 'notTectonic');
  if (mark === '#') throw badText(undefined, 'randomSeed', 'Seismic');
  const dimensions = checkedDimensions(Number(width), Number(height));
  const parts = /^([a-z\d]+),([a-z\d]+)$/.exec(body);
  if (!parts) throw refusal('A Seismic ID has borders, a comma and givens, all in digits and small letters.');
  const borders = readBorders(parts[1], dimensions.across + dimensions.down);
  const sides = { across: borders.slice(0, dimensions.across), down: borders.slice(dimensions.across) };
  return puzzleWithin(
    dimensions,
    sides,
    [...parts[2]].flatMap((character) => readRun(character, LETTERS)),
    'Seismic',
  );
}

/** The puzzle as a Seismic ID. */
export function writeSeismic(puzzle: Puzzle): string {
  const { width, height } = puzzle;
  if (Math.min(width, height) < SHORTEST_SIDE) {
    throw new PuzzleError(
      'BAD_OPTION',
      `Seismic has sides of at least ${SHORTEST_SIDE}, so no ID holds a ${width}×${height}.`,
    );
  }
  const { across, down } = bordersOf(puzzle);
  const borders = writeBorders([...across, ...down]);
  return `${width}x${height}T:${borders},${writeRuns(puzzle.givens, LETTERS)}`;
}
