import { countSolutions, type Puzzle } from '@puzzles/games';
import { MAX_REGION_SIZE, regionSizeByCell } from '@puzzles/grid/internal';
import type { FlatBoard } from '../../flat-board';
import type { Cell } from '../../marks/cell';
import type { Question, Reading } from '../../reading/reading';
import { CLEAR, TOSS_UP, UNSURE } from '../../reading/settle';
import { findBorders } from './borders';
import { bordersOf, meshOf, type Mesh } from './edges';
import { improveLayout, regionsWithin, type Layout, type Move } from './layout';
import { measureEdge } from './measure';
import { faultOf, isRuledAcross, vaguenessOf } from './plausibility';
import { sum } from './statistics';
import type { Evidence } from './weigh';

const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'] as const;

/** The most that one mark which is no digit adds to the misfit: it may be a doodle or a pointer. */
const STRAY_MARK = 6;
/** The fault that each edge is allowed, since a large board has more flaws than a small one. */
const FAULT_ALLOWED = 0.04;
/** The same for vagueness, and what the rest of it counts for. */
const VAGUENESS_ALLOWED = 0.1;
const VAGUENESS_WEIGHT = 2;
/** Above this misfit the picture is so plainly something else that no regions are offered. */
const HOPELESS = 60;
/** The work allowed for showing that a board of equal boxes is a Suguru after all. */
const BOXES_WORK = 200_000;
/** A cost that raises a doubt whatever the rules say. */
const DOUBTED = TOSS_UP / 2;

/** The cost of a cell being empty, and then of each digit. */
function contentCosts({ mark, emptyCost, givenCost }: Cell): number[] {
  return [emptyCost, ...DIGITS.map((digit) => (mark ? givenCost + mark.glyphCosts[digit] : Infinity))];
}

/** What a cell holds. The likeliest answer fits its region, and is in doubt if a better one did not. */
function contentQuestion(cell: number, costs: readonly number[], size: number): Question {
  const fitting = Math.min(...costs.slice(0, size + 1));
  const likeliest = costs.indexOf(fitting);
  const relative = costs.map((cost, answer) =>
    answer === likeliest ? 0 : Math.max(cost - fitting, DOUBTED),
  );
  // A mark that is no digit at all is worth a look, however well one digit leads the others.
  if (fitting >= UNSURE) relative[likeliest === 0 ? 1 : 0] = DOUBTED;
  return { cells: [cell], costs: relative };
}

/** The moves that are worth asking about, and an empty one for each edge that the layout overrules. */
function movesInQuestion(
  { edges }: Mesh,
  { borders, moves }: Layout,
  evidence: Evidence,
): (Question & Pick<Move, 'flips'>)[] {
  const cellsAt = (flips: number[]): number[] => [
    ...new Set(flips.flatMap((edge) => [edges[edge].before, edges[edge].after])),
  ];
  const overruled = [...edges.keys()].filter((edge) => (borders[edge] ? -1 : 1) * evidence[edge] >= TOSS_UP);
  return [
    ...moves
      .filter(({ cost }) => cost < CLEAR)
      .map(({ flips, cost }) => ({ flips, cells: cellsAt(flips), costs: [0, Math.max(cost, DOUBTED)] })),
    ...overruled.map((edge) => ({ flips: [], cells: cellsAt([edge]), costs: [0, DOUBTED] })),
  ];
}

/** The puzzle with these borders and digits, where 0 is none, if that is well-formed. */
function puzzleOf(mesh: Mesh, borders: readonly boolean[], digits: readonly number[]): Puzzle<'suguru'>[] {
  const regions = regionsWithin(mesh, borders);
  const fits = (size: number, cell: number): boolean => size <= MAX_REGION_SIZE && digits[cell] <= size;
  if (!regionSizeByCell(regions).every(fits)) return [];
  if (bordersOf(mesh, regions).some((border, edge) => border !== borders[edge])) return [];
  const givens = digits.map((digit) => digit || null);
  return [{ game: 'suguru', width: mesh.columns, height: mesh.rows, regions, givens }];
}

function isProper(puzzle: Puzzle): boolean {
  const { count, gaveUp } = countSolutions(puzzle, { budget: BOXES_WORK });
  return count === 1 && !gaveUp;
}

/** Reads a board as a Suguru. It gives `null` for one that plainly has no regions, or has a Sudoku's boxes. */
export function readSuguru(board: FlatBoard, cells: Cell[]): Reading | null {
  const mesh = meshOf(board.columns, board.rows);
  const measures = mesh.edges.map((edge) => measureEdge(board, cells, edge));
  const { evidence, regions: firstRegions } = findBorders(mesh, measures);
  const contents = cells.map(contentCosts);
  const sizeCosts = contents.map((costs) => costs.map((_, size) => Math.min(...costs.slice(0, size + 1))));
  const misfitOf = (regions: readonly number[]): number =>
    Math.max(faultOf(mesh, evidence, regions) - FAULT_ALLOWED * evidence.length, 0) +
    VAGUENESS_WEIGHT * Math.max(vaguenessOf(evidence) - VAGUENESS_ALLOWED * evidence.length, 0) +
    sum(regionSizeByCell(regions).map((size, cell) => Math.min(sizeCosts[cell][size], STRAY_MARK)));
  if (misfitOf(firstRegions) > HOPELESS) return null;

  const layout = improveLayout({ mesh, evidence, sizeCosts }, bordersOf(mesh, firstRegions));
  const sizes = regionSizeByCell(layout.regions);
  const cellQuestions = contents.map((costs, cell) => contentQuestion(cell, costs, sizes[cell]));
  const moves = movesInQuestion(mesh, layout, evidence);
  const puzzlesOf = (answers: readonly number[]): Puzzle[] => {
    const borders = [...layout.borders];
    moves.forEach(({ flips }, move) => {
      if (answers[cells.length + move] === 1) for (const edge of flips) borders[edge] = !layout.borders[edge];
    });
    return puzzleOf(mesh, borders, answers.slice(0, cells.length));
  };
  const likeliest = cellQuestions.map(({ costs }) => costs.indexOf(0));
  if (isRuledAcross(mesh, evidence) && !puzzlesOf(likeliest).some(isProper)) return null;
  return { misfit: misfitOf(layout.regions), questions: [...cellQuestions, ...moves], puzzlesOf };
}
