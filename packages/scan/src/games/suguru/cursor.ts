import type { Mesh } from './edges';
import { strongestInk, type Measures } from './measure';
import { clamp, quantile } from '../../statistics';
import type { Evidence } from './weigh';

/** An outline is told by its colour or by its weight: every side has this much more than nearly all other edges. */
const SIGNS = [
  { of: ({ coloured }: Measures): number => coloured, times: 1.5, plus: 0.12 },
  { of: strongestInk, times: 1.25, plus: 0.2 },
];
const NEARLY_ALL = 0.88;
/** The most that a line under an outline can still say. It is enough if the rules agree. */
const COVERED = 1.6;
/** What it says that a neighbour shares the outlined cell's highlight, where others do not. */
const HIGHLIGHT = 6;

/** The edges of the cell that an app has outlined as selected; none if there is no such cell. */
export function edgesUnderCursor({ links }: Mesh, measures: readonly Measures[]): number[] {
  for (const { of, times, plus } of SIGNS) {
    const values = measures.map(of);
    const weakestSides = links.map((sides) => Math.min(...sides.map(({ edge }) => values[edge])));
    const strongest = Math.max(...weakestSides);
    const edges = links[weakestSides.indexOf(strongest)].map(({ edge }) => edge);
    const others = values.filter((_, edge) => !edges.includes(edge));
    if (strongest > times * quantile(others, NEARLY_ALL) + plus) return edges;
  }
  return [];
}

/** An outline passes for a border on every side, so these are the ways in which some of those may be thin. */
export function guessesUnderCursor(evidence: Evidence, covered: readonly number[]): Evidence[] {
  const hidden = covered.filter((edge) => evidence[edge] > 0 && evidence[edge] <= COVERED);
  return Array.from({ length: (1 << hidden.length) - 1 }, (_, index) => {
    const guess = [...evidence];
    for (const [bit, edge] of hidden.entries()) if (((index + 1) >> bit) & 1) guess[edge] = -evidence[edge];
    return guess;
  });
}

/** An outline hides the lines under it. But apps highlight the selected cell's region, which shows where it goes on. */
export function allowForCursor(lines: Evidence, covered: readonly number[], tints: Evidence): Evidence {
  const isHighlit = covered.some((edge) => tints[edge] > 0) && covered.some((edge) => tints[edge] < 0);
  const evidence = [...lines];
  for (const edge of covered) {
    const highlight = isHighlit ? clamp(tints[edge], -HIGHLIGHT, HIGHLIGHT) : 0;
    evidence[edge] = clamp(lines[edge], -COVERED, COVERED) + highlight;
  }
  return evidence;
}
