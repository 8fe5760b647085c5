import { regionSizeByCell } from '@puzzles/grid/internal';
import type { Cell } from '../../marks/cell';
import { DOUBTED, UNSURE, type Question } from '../../reading/reading';
import { sum } from '../../statistics';

const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'] as const;

/** The most that a mark which is no digit, or too large a one, costs. */
const STRAY_MARK = 10;

/** For each cell and each size of region, the cost of the likeliest thing that the cell could then hold. */
export type SizeCosts = readonly (readonly number[])[];

/** The cost of a cell being empty, and then of each digit. */
export function contentCosts({ mark, emptyCost, givenCost }: Cell): number[] {
  return [emptyCost, ...DIGITS.map((digit) => (mark ? givenCost + mark.glyphCosts[digit] : Infinity))];
}

/**
 * The question of what a cell holds. Its likeliest answer fits the region's size, and is a doubt if a better one did
 * not.
 */
export function contentQuestion(cell: number, costs: readonly number[], size: number): Question {
  const fitting = Math.min(...costs.slice(0, size + 1));
  const likeliest = costs.indexOf(fitting);
  const relative = costs.map((cost, answer) =>
    answer === likeliest ? 0 : Math.max(cost - fitting, DOUBTED),
  );
  // A mark that is no digit at all is worth a look, however well one answer leads the others.
  if (fitting >= UNSURE || (likeliest === 0 && fitting > 0)) relative[likeliest === 0 ? 1 : 0] = DOUBTED;
  return { cells: [cell], costs: relative };
}

export function sizeCostsOf(contents: readonly (readonly number[])[]): SizeCosts {
  return contents.map((costs) => costs.map((_, size) => Math.min(...costs.slice(0, size + 1))));
}

/** How badly the marks fit these regions. The worst counts half, since any picture may have a doodle or a pointer. */
export function contentFault(sizeCosts: SizeCosts, regions: readonly number[]): number {
  const costs = regionSizeByCell(regions).map((size, cell) => Math.min(sizeCosts[cell][size], STRAY_MARK));
  return sum(costs) - Math.max(...costs) / 2;
}
