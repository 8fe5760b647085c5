import type { GameName } from '@puzzles/games';
import { flatten } from './flat-board';
import { READERS } from './games';
import type { Pyramid } from './image/pyramid';
import type { Candidate } from './lattice/candidates';
import { cellCentres, holds, turned, type Lattice } from './lattice/lattice';
import { findMarks } from './marks/find-marks';
import { settle, type Settled } from './reading/settle';

/** A puzzle, and where it was read. Its `cost` includes how badly the picture fits its game. */
export interface ReadBoard extends Settled {
  lattice: Lattice;
}

/** Above this cost a board is taken for something else, such as a table or another kind of puzzle. */
const MOST_COST = 30;
/** What it costs a reading that it is not proper, when the games are compared. Few printed puzzles are not. */
const IMPROPER_COST = 12;
/** The work of one scan: how many cells may be read, over all lattices. */
const MOST_CELLS_READ = 2500;
/** A small lattice costs as much as one of this many cells, which bounds their number. */
const LEAST_CELLS_READ = 150;

/** Reads candidates in turn, and gives the puzzle that the picture most likely means, or `null` if it has none. */
export function chooseBoard(
  pyramid: Pyramid,
  candidates: Iterable<Candidate>,
  games: readonly GameName[],
): ReadBoard | null {
  let work = 0;
  const read = (lattice: Lattice): ReadBoard | null => {
    if (work > MOST_CELLS_READ) return null;
    work += Math.max(LEAST_CELLS_READ, lattice.columns * lattice.rows);
    return readBoard(pyramid, lattice, games);
  };
  const passed: Lattice[] = [];
  let improper: ReadBoard | null = null;
  for (const { lattice, nearby } of candidates) {
    // An example beside the puzzle must not be given in its place, just because it is easier to read.
    if (improper && !overlap(improper.lattice, lattice)) continue;
    const earlier = passed.find((other) => overlap(other, lattice));
    const board = read(lattice);
    if (board?.proper) return earlier ? withDoubtedOutline(board, earlier) : board;
    for (const other of passed.length === 0 ? [...nearby(), ...turnsOf(lattice)] : []) {
      const mended = read(other);
      if (mended?.proper) return withDoubtedOutline(mended, lattice);
    }
    // Part of a board that is no puzzle is no puzzle either, unless the rules say that it is.
    if (!earlier) improper ??= board;
    passed.push(lattice);
    if (work > MOST_CELLS_READ) break;
  }
  return improper;
}

/** A lattice as the game that suits it best: by its looks, and by whether that makes it proper. */
function readBoard(pyramid: Pyramid, lattice: Lattice, games: readonly GameName[]): ReadBoard | null {
  const board = flatten(pyramid, lattice);
  const cells = findMarks(board);
  const readings = games
    .flatMap((game) => READERS[game](board, cells) ?? [])
    .sort((a, b) => a.misfit - b.misfit);
  let best: ReadBoard | null = null;
  for (const reading of readings) {
    if (reading.misfit > (best?.proper ? best.cost : MOST_COST)) break;
    const settled = settle(reading);
    if (!settled) continue;
    const read = { ...settled, cost: settled.cost + reading.misfit, lattice };
    if (!best || unlikeliness(read) < unlikeliness(best)) best = read;
  }
  return best;
}

function unlikeliness({ cost, proper }: ReadBoard): number {
  return cost + (proper ? 0 : IMPROPER_COST);
}

/** A phone that points straight down often saves its photo on its side. */
function turnsOf(lattice: Lattice): Lattice[] {
  const once = turned(lattice);
  const twice = turned(once);
  return [once, turned(twice), twice];
}

function overlap(a: Lattice, b: Lattice): boolean {
  return (
    cellCentres(a).some((centre) => holds(b, centre)) || cellCentres(b).some((centre) => holds(a, centre))
  );
}

/**
 * Where the rules chose the board's extent against the look of its lines, a row may be missing or added.
 * So its corner cells are in doubt.
 */
function withDoubtedOutline(board: ReadBoard, likeliest: Lattice): ReadBoard {
  const { lattice } = board;
  const covers = (a: Lattice, b: Lattice): boolean => cellCentres(b).every((centre) => holds(a, centre));
  if (covers(lattice, likeliest) && covers(likeliest, lattice)) return board;
  const last = lattice.columns * lattice.rows - 1;
  const corners = [0, lattice.columns - 1, last - lattice.columns + 1, last];
  return { ...board, doubts: [...new Set([...board.doubts, ...corners])].sort((a, b) => a - b) };
}
