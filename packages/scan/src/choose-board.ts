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
/** The share of its cells that an improper reading may doubt. */
const MOST_DOUBTED = 0.7;
/** What it costs a reading that it is not proper, when the games are compared. Few printed puzzles are not. */
const IMPROPER_COST = 12;
/** The work of one scan: how many cells may be read, over all lattices. */
const MOST_CELLS_READ = 2500;
/** A small lattice costs as much as one of this many cells, which bounds their number. */
const LEAST_CELLS_READ = 150;

/** A proper reading below this cost ends the search. */
const CONVINCING = 6;
/** What it costs a reading that its lattice is not the likeliest, or is turned. */
const SECOND_CHOICE_COST = 3;

/** How many candidates are read before the first one's variants. */
const BEFORE_VARIANTS = 3;

/** A lattice to read as one of some games. `instead` is the likelier one in the same place, if there is one. */
interface Attempt {
  lattice: Lattice;
  instead?: Lattice;
  isOpen?: boolean;
  games: readonly GameName[];
}

/** Reads candidates in turn, and gives the puzzle that the picture most likely means, or `null` if it has none. */
export function chooseBoard(
  pyramid: Pyramid,
  candidates: Iterable<Candidate>,
  games: readonly GameName[],
): ReadBoard | null {
  let work = 0;
  let best: ReadBoard | null = null;
  for (const attempt of attemptsAt(candidates, games)) {
    const { lattice, instead } = attempt;
    // An example beside the puzzle must not be given in its place, just because it is easier to read.
    if (best && !overlap(best.lattice, lattice)) continue;
    let board = readBoard(pyramid, attempt);
    if (board && (attempt.isOpen || !READERS[board.puzzle.game].isUsualSize(lattice.columns, lattice.rows))) {
      board = withDoubtedSize(board);
    }
    if (board && instead) board = asSecondChoice(board, instead);
    if (board && (!best || unlikeliness(board) < unlikeliness(best))) best = board;
    work += Math.max(LEAST_CELLS_READ, lattice.columns * lattice.rows);
    if (work > MOST_CELLS_READ || (best && unlikeliness(best) < CONVINCING)) break;
  }
  return best;
}

/** Each candidate once. The first is also tried with its variants, after its nearest rivals. */
function* attemptsAt(candidates: Iterable<Candidate>, games: readonly GameName[]): Generator<Attempt, void> {
  const passed: Candidate[] = [];
  for (const candidate of candidates) {
    const { lattice, isOpen } = candidate;
    yield {
      lattice,
      isOpen,
      instead: passed.find((other) => overlap(other.lattice, lattice))?.lattice,
      games,
    };
    if (passed.push(candidate) === BEFORE_VARIANTS) yield* variantsOf(passed[0], games);
  }
  if (passed.length > 0 && passed.length < BEFORE_VARIANTS) yield* variantsOf(passed[0], games);
}

/** A phone that points straight down often saves its photo on its side, so turns are among the variants. */
function variantsOf({ lattice, nearby }: Candidate, games: readonly GameName[]): Attempt[] {
  const upright = games.filter((game) => READERS[game].showsUp);
  const once = turned(lattice);
  const twice = turned(once);
  const turns = upright.length > 0 ? [once, turned(twice), twice] : [];
  return [
    ...turns.map((turn) => ({ lattice: turn, instead: lattice, games: upright })),
    ...nearby().map((other) => ({ lattice: other, instead: lattice, games })),
  ];
}

/** A lattice as the game that suits it best: by its looks, and by whether that makes it proper. */
function readBoard(pyramid: Pyramid, { lattice, games }: Attempt): ReadBoard | null {
  const board = flatten(pyramid, lattice);
  const cells = findMarks(board);
  const readings = games
    .flatMap((game) => READERS[game].read(board, cells) ?? [])
    .sort((a, b) => a.misfit - b.misfit);
  let best: ReadBoard | null = null;
  for (const reading of readings) {
    if (reading.misfit > (best?.proper ? best.cost : MOST_COST)) break;
    const settled = settle(reading);
    if (!settled || isGuesswork(settled)) continue;
    const read = { ...settled, cost: settled.cost + reading.misfit, lattice };
    if (!best || unlikeliness(read) < unlikeliness(best)) best = read;
  }
  return best;
}

/** Chance can make regions of squared paper or a table, but then nearly all is in doubt and the rules confirm nothing. */
function isGuesswork({ proper, doubts, puzzle }: Settled): boolean {
  return !proper && doubts.length > MOST_DOUBTED * puzzle.givens.length;
}

function unlikeliness({ cost, proper }: ReadBoard): number {
  return cost + (proper ? 0 : IMPROPER_COST);
}

function overlap(a: Lattice, b: Lattice): boolean {
  return (
    cellCentres(a).some((centre) => holds(b, centre)) || cellCentres(b).some((centre) => holds(a, centre))
  );
}

/** A board with other cells than the likeliest lattice counts only if it is proper and plain, or any part of a Sudoku would do. */
function asSecondChoice(board: ReadBoard, likeliest: Lattice): ReadBoard | null {
  const second = { ...board, cost: board.cost + SECOND_CHOICE_COST };
  const centres = cellCentres(likeliest);
  const hasSameCells =
    centres.length === board.puzzle.givens.length && centres.every((centre) => holds(board.lattice, centre));
  if (hasSameCells) return second;
  return board.proper && board.cost < CONVINCING ? withDoubtedSize(second) : null;
}

/** The corner cells are in doubt where a row or a column may be missing or added. */
function withDoubtedSize(board: ReadBoard): ReadBoard {
  const { width, givens } = board.puzzle;
  const corners = [0, width - 1, givens.length - width, givens.length - 1];
  return { ...board, doubts: [...new Set([...board.doubts, ...corners])].sort((a, b) => a - b) };
}
