import type { GameName } from '@puzzles/games';
import { ascending } from './statistics';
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
/** An improper reading that doubts more than this share of its cells is thrown away. */
const MOST_DOUBTED = 0.7;
/** The extra cost of an improper reading when readings are compared, since few printed puzzles are improper. */
const IMPROPER_COST = 12;
/** The work of one scan: how many cells may be read, over all lattices. */
const MOST_CELLS_READ = 2500;
/** A smaller lattice is counted as this many cells, which limits how many lattices are read. */
const LEAST_CELLS_READ = 150;

/** A proper reading below this cost ends the search. */
const CONVINCING = 6;
/** The extra cost of a reading whose lattice is not the likeliest, or is turned. */
const SECOND_CHOICE_COST = 3;

/** How many candidates are read before the first one's variants. */
const BEFORE_VARIANTS = 3;

/** A lattice to read as one of some games. `likelier` is an earlier choice in the same place, if there is one. */
interface Attempt {
  lattice: Lattice;
  likelier?: Lattice;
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
    const { lattice, likelier } = attempt;
    // An example beside the puzzle must not be given in its place, just because it is easier to read.
    if (best && !overlap(best.lattice, lattice)) continue;
    let board = readBoard(pyramid, attempt);
    if (board && (attempt.isOpen || !READERS[board.puzzle.game].isUsualSize(lattice.columns, lattice.rows))) {
      board = withDoubtedSize(board);
    }
    if (board && likelier) board = asSecondChoice(board, likelier);
    if (board && (!best || totalCost(board) < totalCost(best))) best = board;
    work += Math.max(LEAST_CELLS_READ, lattice.columns * lattice.rows);
    if (work > MOST_CELLS_READ || (best && totalCost(best) < CONVINCING)) break;
  }
  return best;
}

/** Each candidate in turn. The variants of the first are put in after the first few candidates. */
function* attemptsAt(candidates: Iterable<Candidate>, games: readonly GameName[]): Generator<Attempt, void> {
  const passed: Candidate[] = [];
  for (const candidate of candidates) {
    const { lattice, isOpen } = candidate;
    yield {
      lattice,
      isOpen,
      likelier: passed.find((other) => overlap(other.lattice, lattice))?.lattice,
      games,
    };
    if (passed.push(candidate) === BEFORE_VARIANTS) yield* variantsOf(passed[0], games);
  }
  if (passed.length > 0 && passed.length < BEFORE_VARIANTS) yield* variantsOf(passed[0], games);
}

/**
 * A candidate turned each way, and with a row or a column more or less. Turns are needed because a phone that points
 * straight down often saves its photo on its side.
 */
function variantsOf({ lattice, isOpen, nearby }: Candidate, games: readonly GameName[]): Attempt[] {
  const upright = games.filter((game) => READERS[game].showsUp);
  const once = turned(lattice);
  const twice = turned(once);
  const turns = upright.length > 0 ? [once, turned(twice), twice] : [];
  return [
    ...turns.map((turn) => ({ lattice: turn, isOpen, likelier: lattice, games: upright })),
    ...nearby().map((other) => ({ lattice: other, likelier: lattice, games })),
  ];
}

/** Reads a lattice as each game, and keeps the reading that fits the picture and the rules best. */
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
    if (!best || totalCost(read) < totalCost(best)) best = read;
  }
  return best;
}

/** Whether a reading is mostly noise, as when regions are made out in squared paper or a table. */
function isGuesswork({ proper, doubts, puzzle }: Settled): boolean {
  return !proper && doubts.length > MOST_DOUBTED * puzzle.givens.length;
}

function totalCost({ cost, proper }: ReadBoard): number {
  return cost + (proper ? 0 : IMPROPER_COST);
}

function overlap(a: Lattice, b: Lattice): boolean {
  return (
    cellCentres(a).some((centre) => holds(b, centre)) || cellCentres(b).some((centre) => holds(a, centre))
  );
}

/**
 * Adds the cost of a second choice. If it has other cells than the likeliest lattice, it must also be proper and
 * convincing, or else any part of a Sudoku would be accepted.
 */
function asSecondChoice(board: ReadBoard, likeliest: Lattice): ReadBoard | null {
  const second = { ...board, cost: board.cost + SECOND_CHOICE_COST };
  const centres = cellCentres(likeliest);
  const hasSameCells =
    centres.length === board.puzzle.givens.length && centres.every((centre) => holds(board.lattice, centre));
  if (hasSameCells) return second;
  return board.proper && board.cost < CONVINCING ? withDoubtedSize(second) : null;
}

/** Adds the corner cells to the doubts, to show that a row or a column may be missing or added. */
function withDoubtedSize(board: ReadBoard): ReadBoard {
  const { width, givens } = board.puzzle;
  const corners = [0, width - 1, givens.length - width, givens.length - 1];
  return { ...board, doubts: [...new Set([...board.doubts, ...corners])].sort(ascending) };
}
