import { regionSizeByCell } from '@puzzles/grid/internal';
import { ascending, sum } from '../../statistics';
import { bordersOf, lineOf, type CellGraph } from './edges';
import type { Evidence } from './weigh';

/** The most that one overruled edge costs: however clear it looks, a stroke or a flaw can explain it. */
const OVERRULED = 5;
/** The cost of a block of four cells that cannot be filled. */
const UNFILLABLE = 5;
/** The fault and the vagueness that each edge is allowed, since a large board has more flaws than a small one. */
const FAULT_ALLOWED = 0.04;
const VAGUENESS_ALLOWED = 0.07;
/** Noise splits into two groups as well, but vaguely, so vagueness counts for more in the misfit. */
const VAGUENESS_WEIGHT = 3;
/** With fewer edges than a 9×9 has, chance more easily makes fair regions, so their flaws count for more. */
const USUAL_EDGES = 144;
/** The share of edges that must be like the rest of their line, for the lines to count as ruled right across. */
const RULED = 0.96;

/** Four cells around a crossing need four different digits, so their regions cannot all be small. */
function unfillableBlocks({ columns, rows }: CellGraph, regions: readonly number[]): number {
  const sizes = regionSizeByCell(regions);
  let count = 0;
  for (let cell = 0; cell < columns * (rows - 1); cell++) {
    if (cell % columns === columns - 1) continue;
    const block = [sizes[cell], sizes[cell + 1], sizes[cell + columns], sizes[cell + columns + 1]];
    if (block.sort(ascending).some((size, rank) => size <= rank)) count++;
  }
  return count;
}

/** How badly the edges' evidence fits a Suguru, given the regions that are nearest to it. */
export function faultOf(graph: CellGraph, evidence: Evidence, regions: readonly number[]): number {
  const overruled = bordersOf(graph, regions).map((border, edge) =>
    border === evidence[edge] > 0 ? 0 : Math.min(1 + Math.abs(evidence[edge]), OVERRULED),
  );
  return sum(overruled) + UNFILLABLE * unfillableBlocks(graph, regions);
}

/** How much the evidence leaves open. Each edge adds about log(1 + e^-|evidence|), and 0.7 if it says nothing. */
export function vaguenessOf(evidence: Evidence): number {
  return sum(
    evidence.map((value) => {
      const strength = Math.abs(value);
      return 0.7 / (1 + 0.7 * strength + 0.5 * strength * strength);
    }),
  );
}

/** How unlike a Suguru's the edges are, beyond the flaws of any picture. */
export function borderMisfit(graph: CellGraph, evidence: Evidence, regions: readonly number[]): number {
  const fault = Math.max(faultOf(graph, evidence, regions) - FAULT_ALLOWED * evidence.length, 0);
  const vagueness = Math.max(vaguenessOf(evidence) - VAGUENESS_ALLOWED * evidence.length, 0);
  return (fault + VAGUENESS_WEIGHT * vagueness) * Math.sqrt(Math.max(USUAL_EDGES / evidence.length, 1));
}

/** Whether every line is heavy or thin from end to end, as in a Sudoku, a table or squared paper. */
export function isRuledAcross({ edges }: CellGraph, evidence: Evidence): boolean {
  const balances = new Map<number, number>();
  edges.forEach((edge, index) => {
    balances.set(lineOf(edge), (balances.get(lineOf(edge)) ?? 0) + (evidence[index] > 0 ? 1 : -1));
  });
  const agreeing = (edges.length + sum([...balances.values()].map(Math.abs))) / 2;
  return agreeing >= RULED * edges.length;
}
