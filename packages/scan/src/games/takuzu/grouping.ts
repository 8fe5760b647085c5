import { DOUBTED } from '../../reading/reading';
import { indexOfLeast, sum } from '../../statistics';

/** One way to sort a board's cells into the empty ones and up to two kinds. */
export interface Grouping {
  /** For each cell, the cost of its being empty, of the first kind and of the second. The least is 0. */
  costs: number[][];
  /** The odd cells: those that look like none of the groups. */
  odd: number[];
}

/** The group of the empty cells. */
export const EMPTY = 0;
/** The cost of a wrong answer about a cell that looks just as its group does. */
export const PLAIN_COST = 20;
/** How fast a cell that is unlike its own group loses that certainty. */
const ODDNESS_WEIGHT = 4;

/**
 * What each group costs, given a cell's squared distance from each and theirs from each other. A cell halfway
 * between two groups is in doubt, and so is one that is far from all.
 */
export function costsByDistance(distances: readonly number[], between: readonly number[][]): number[] {
  const least = Math.min(...distances);
  const nearest = distances.indexOf(least);
  return distances.map((distance, group) => {
    if (group === nearest) return 0;
    const share = (distance - least) / (between[nearest][group] + ODDNESS_WEIGHT * least || 1);
    return PLAIN_COST * Math.min(1, share);
  });
}

/** Caps the costs so that the likeliest answer stays, but the cell is reported as a doubt. */
export function inDoubt(costs: readonly number[]): number[] {
  return costs.map((cost) => Math.min(cost, DOUBTED));
}

/** The likeliest answer to each question. */
export function likeliest(costs: readonly number[][]): number[] {
  return costs.map(indexOfLeast);
}

/** How many of the two kinds occur. */
export function kindsIn({ costs }: Grouping): number {
  return new Set(likeliest(costs).filter((group) => group !== EMPTY)).size;
}

/** Which of a chessboard's two colours a cell would have: 0 or 1. */
export function squareOf(cell: number, columns: number): number {
  return ((cell % columns) + Math.floor(cell / columns)) % 2;
}

function violationsInLine(line: readonly boolean[]): number {
  const triples = line.filter((holds, at) => holds && line[at + 1] && line[at + 2]).length;
  return triples + Math.max(0, line.filter(Boolean).length - Math.ceil(line.length / 2));
}

/** How often these cells would break a rule if they were the pieces of one kind. */
export function violationsOf(members: readonly boolean[], columns: number): number {
  const rows = members.length / columns;
  const line = (length: number, start: number, step: number): number =>
    violationsInLine(Array.from({ length }, (_, at) => members[start + at * step]));
  return (
    sum(Array.from({ length: rows }, (_, row) => line(columns, row * columns, 1))) +
    sum(Array.from({ length: columns }, (_, column) => line(rows, column, columns)))
  );
}

/** How often the likeliest pieces break a rule. */
export function violationsIn({ costs }: Grouping, columns: number): number {
  const groups = likeliest(costs);
  return sum(
    [1, 2].map((kind) =>
      violationsOf(
        groups.map((group) => group === kind),
        columns,
      ),
    ),
  );
}
