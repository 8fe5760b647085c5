import { clamp, quantile } from '../../statistics';
import type { CellGraph } from './edges';
import { strongestInk, type Measures } from './measure';
import type { Evidence } from './weigh';

/**
 * A selected cell's outline is found by its colour or its ink: every side has so many `times` as much as nearly all
 * other edges, `plus` this.
 */
const OUTLINE_TESTS = [
  { of: ({ coloured }: Measures): number => coloured, times: 1.5, plus: 0.12 },
  { of: strongestInk, times: 1.25, plus: 0.2 },
];
const NEARLY_ALL = 0.88;
/** The most evidence that an edge under an outline can give. It is low, so that the rules can overrule it. */
const COVERED = 1.6;
/** The most evidence from whether a neighbour shares the outlined cell's highlight. */
const HIGHLIGHT = 6;

/** The edges of the cell that an app has outlined as selected; none if there is no such cell. */
export function edgesUnderCursor({ links }: CellGraph, measures: readonly Measures[]): number[] {
  for (const { of, times, plus } of OUTLINE_TESTS) {
    const values = measures.map(of);
    const weakestSides = links.map((sides) => Math.min(...sides.map(({ edge }) => values[edge])));
    const strongest = Math.max(...weakestSides);
    const edges = links[weakestSides.indexOf(strongest)].map(({ edge }) => edge);
    const others = values.filter((_, edge) => !edges.includes(edge));
    if (strongest > times * quantile(others, NEARLY_ALL) + plus) return edges;
  }
  return [];
}

/**
 * An outline looks like a border on every side. This gives the evidence for each way in which some sides may be
 * thin.
 */
export function guessesUnderCursor(evidence: Evidence, covered: readonly number[]): Evidence[] {
  const hidden = covered.filter((edge) => evidence[edge] > 0 && evidence[edge] <= COVERED);
  return Array.from({ length: (1 << hidden.length) - 1 }, (_, index) => {
    const guess = [...evidence];
    for (const [bit, edge] of hidden.entries()) if (((index + 1) >> bit) & 1) guess[edge] = -evidence[edge];
    return guess;
  });
}

/**
 * Weakens the evidence under an outline. Apps often highlight the selected cell's region, so the tints are used
 * there instead.
 */
export function allowForCursor(lines: Evidence, covered: readonly number[], tints: Evidence): Evidence {
  const isHighlit = covered.some((edge) => tints[edge] > 0) && covered.some((edge) => tints[edge] < 0);
  const evidence = [...lines];
  for (const edge of covered) {
    const highlight = isHighlit ? clamp(tints[edge], -HIGHLIGHT, HIGHLIGHT) : 0;
    evidence[edge] = clamp(lines[edge], -COVERED, COVERED) + highlight;
  }
  return evidence;
}
