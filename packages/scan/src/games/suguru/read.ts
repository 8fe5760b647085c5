import type { Puzzle } from '@puzzles/games';
import { MAX_REGION_SIZE, regionSizeByCell } from '@puzzles/grid/internal';
import type { FlatBoard } from '../../flat-board';
import type { Cell } from '../../marks/cell';
import { countOnce } from '../../reading/judge';
import { CLEAR, DOUBTED, TOSS_UP, type Question, type Reading } from '../../reading/reading';
import { findBorders } from './borders';
import { contentCosts, contentFault, contentQuestion, sizeCostsOf } from './contents';
import { bordersOf, cellGraphOf, type CellGraph } from './edges';
import { improveLayout, regionsWithin, type Layout, type Move } from './layout';
import { measureEdge } from './measure';
import { borderMisfit, isRuledAcross } from './plausibility';
import type { Evidence } from './weigh';

/** Above this misfit the picture is so plainly something else that no regions are offered. */
const HOPELESS = 60;
/** The work allowed for showing that a board of equal boxes is a Suguru after all. */
const BOXES_WORK = 200_000;

/** The moves that are worth asking about, and an empty one for each edge that the layout overrules. */
function movesInQuestion(
  { edges }: CellGraph,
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
function puzzleOf(
  graph: CellGraph,
  borders: readonly boolean[],
  digits: readonly number[],
): Puzzle<'suguru'>[] {
  const regions = regionsWithin(graph, borders);
  const fits = (size: number, cell: number): boolean => size <= MAX_REGION_SIZE && digits[cell] <= size;
  if (!regionSizeByCell(regions).every(fits)) return [];
  if (bordersOf(graph, regions).some((border, edge) => border !== borders[edge])) return [];
  const givens = digits.map((digit) => digit || null);
  return [{ game: 'suguru', width: graph.columns, height: graph.rows, regions, givens }];
}

/** Reads a board as a Suguru. It gives `null` for one that plainly has no regions, or has a Sudoku's boxes. */
export function readSuguru(board: FlatBoard, cells: Cell[]): Reading | null {
  const graph = cellGraphOf(board.columns, board.rows);
  const measures = graph.edges.map((edge) => measureEdge(board, cells, edge));
  const contents = cells.map(contentCosts);
  const sizeCosts = sizeCostsOf(contents);
  const { evidence, regions: firstRegions, guessed } = findBorders(graph, cells, measures, sizeCosts);
  const misfitOf = (regions: readonly number[]): number =>
    borderMisfit(graph, evidence, regions) + contentFault(sizeCosts, regions);
  if (misfitOf(firstRegions) > HOPELESS) return null;

  const layout = improveLayout({ graph, evidence, sizeCosts }, bordersOf(graph, firstRegions));
  const sizes = regionSizeByCell(layout.regions);
  const cellQuestions = contents.map((costs, cell) => contentQuestion(cell, costs, sizes[cell]));
  const moves = movesInQuestion(graph, layout, evidence);
  const puzzlesOf = (answers: readonly number[]): Puzzle[] => {
    const borders = [...layout.borders];
    moves.forEach(({ flips }, move) => {
      if (answers[cells.length + move] === 1) for (const edge of flips) borders[edge] = !layout.borders[edge];
    });
    return puzzleOf(graph, borders, answers.slice(0, cells.length));
  };
  const likeliest = cellQuestions.map(({ costs }) => costs.indexOf(0));
  const drawn = layout.borders.map((border) => (border ? 1 : -1));
  const isProper = (puzzle: Puzzle): boolean => countOnce(puzzle, BOXES_WORK) === 'unique';
  if ((isRuledAcross(graph, evidence) || isRuledAcross(graph, drawn)) && !puzzlesOf(likeliest).some(isProper))
    return null;
  const doubts = [...cells.keys()].filter((cell) => cells[cell].doubted || guessed?.includes(cell));
  return { misfit: misfitOf(layout.regions), questions: [...cellQuestions, ...moves], doubts, puzzlesOf };
}
