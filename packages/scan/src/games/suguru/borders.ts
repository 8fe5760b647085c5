import type { Cell } from '../../marks/cell';
import { quantile } from '../../statistics';
import { contentFault, type SizeCosts } from './contents';
import { allowForCursor, edgesUnderCursor, guessesUnderCursor } from './cursor';
import { bordersOf, cellsWithin, type CellGraph } from './edges';
import { growRegions, improveLayout } from './layout';
import { strongestInk, type Measures } from './measure';
import { faultOf, isRuledAcross, vaguenessOf } from './plausibility';
import { allowForSelection, evidenceOfTints, tintThreshold, withTints } from './tints';
import { splitInTwo, surroundingsOf, weigh, type Evidence, type Surroundings } from './weigh';

/** One way in which borders may stand out from the other edges. */
interface Cue {
  of: (measures: Measures) => number;
  /** The least difference between borders and other edges that is more than noise. */
  least: number;
  /** The cost of using this cue, which is higher the fewer publishers draw borders that way. */
  rarity: number;
}

/** Added to a line's depth before dividing by it, so that mere noise does not seem wide. */
const NOISE_DEPTH = 0.03;

const CUES: readonly Cue[] = [
  ...(['dark', 'light'] as const).flatMap((shade): Cue[] => [
    { of: (edge) => edge[shade].ink, least: 0.15, rarity: 0 },
    { of: (edge) => edge[shade].depth, least: 0.06, rarity: 2 },
    { of: (edge) => edge[shade].allInk, least: 0.3, rarity: 2 },
    { of: (edge) => edge[shade].unbroken, least: 0.15, rarity: 3 },
    { of: (edge) => edge[shade].solid, least: 0.15, rarity: 3 },
    // Width alone, for broad grey borders beside black lines.
    { of: (edge) => edge[shade].ink / (edge[shade].depth + NOISE_DEPTH), least: 0.5, rarity: 5 },
  ]),
  { of: ({ coloured }) => coloured, least: 0.15, rarity: 4 },
];

/** Borders have at least this many times as much of a cue as the other edges. Less is uneven printing. */
const LEAST_RATIO = 1.15;
/** Strong lines have halos and echoes, so the least difference grows by this share for each pixel of their ink. */
const ECHO = 0.5;
/** How often the groups are sorted after their levels have been taken. */
const PASSES = 3;
/** The cost of going by tints alone. Where there are lines too they say more, as neighbours may share a tint. */
const TINT_RARITY = 6;
/** The cost of borders that all run from end to end. They make tidy regions, but hardly any Suguru has them. */
const RULED_RARITY = 8;
/** A score of this much for each edge cannot be bettered, so no other cue need be tried. */
const FLAWLESS = 0.007;

/** A guess at the lines under a cursor must make regions that score this much better. */
const LEAST_GAIN = 1;

/** What the picture says about each edge, and the well-formed regions nearest to that. */
export interface Borders {
  evidence: Evidence;
  regions: number[];
  /** How badly this explains the picture. */
  score: number;
  /** The cells whose borders are only a guess, since a cursor hides them. */
  guessed?: number[];
}

/**
 * The evidence from one cue, or `null` if it does not tell two kinds of edge apart. `start` is a guess at the
 * borders.
 */
function evidenceOfCue(
  amounts: readonly number[],
  least: number,
  around: Surroundings,
  start?: readonly boolean[],
): Evidence | null {
  // Strong lines vary more than faint ones, and a square root evens that out.
  const values = amounts.map((amount) => Math.sqrt(Math.max(amount, 0) + least));
  const areApart = (thin: number, heavy: number): boolean =>
    heavy * heavy >= Math.max(LEAST_RATIO * thin * thin, thin * thin + least);
  if (!areApart(Math.min(...values), Math.max(...values))) return null;
  let guess = start ?? splitInTwo(values);
  for (let pass = 1; ; pass++) {
    const { evidence, thin, heavy } = weigh(values, guess, around);
    if (!areApart(thin, heavy)) return null;
    if (start || pass === PASSES || guess.every((border, edge) => border === evidence[edge] > 0))
      return evidence;
    guess = evidence.map((value) => value > 0);
  }
}

/** Tries each way in which borders may be drawn, and keeps the one that makes the best regions. */
export function findBorders(
  graph: CellGraph,
  cells: readonly Cell[],
  measures: readonly Measures[],
  sizeCosts: SizeCosts,
): Borders {
  const bordersFrom = (
    evidence: Evidence,
    rarity: number,
    regions = growRegions(graph, evidence),
  ): Borders => {
    const fault = faultOf(graph, evidence, regions) + contentFault(sizeCosts, regions);
    const ruled = isRuledAcross(graph, evidence) ? RULED_RARITY : 0;
    return { evidence, regions, score: rarity + ruled + fault + vaguenessOf(evidence) };
  };
  const around = surroundingsOf(graph);
  const steps = measures.map(({ step }) => step);
  const threshold = tintThreshold(steps);
  const tints = evidenceOfTints(steps, threshold);
  const covered = edgesUnderCursor(graph, measures);
  const echo = 1 + ECHO * quantile(measures.map(strongestInk), 0.25);
  let byTints = bordersFrom(allowForSelection(graph, cells, tints, threshold), TINT_RARITY);
  if (byTints.evidence.some((value, edge) => value !== tints[edge])) {
    // A selected cell may cut its region into pieces that fit no digits, so it is mended before it is scored.
    const { evidence, regions } = byTints;
    const mended = improveLayout({ graph, evidence, sizeCosts }, bordersOf(graph, regions));
    byTints = bordersFrom(evidence, TINT_RARITY, mended.regions);
  }
  let best = byTints;
  // The second round takes each cue's levels from the best regions of the first, which is surer than a split.
  for (const round of [0, 1]) {
    const start = round === 0 ? undefined : bordersOf(graph, best.regions);
    for (const cue of CUES) {
      if (best.score <= cue.rarity + FLAWLESS * measures.length) continue;
      const lines = evidenceOfCue(measures.map(cue.of), cue.least * echo, around, start);
      if (!lines) continue;
      const uncovered = allowForCursor(lines, covered, tints);
      const found = bordersFrom(start ? withTints(uncovered, tints, start) : uncovered, cue.rarity);
      if (found.score < best.score) best = found;
    }
  }
  const rarity = best.score - bordersFrom(best.evidence, 0, best.regions).score;
  for (const guess of guessesUnderCursor(best.evidence, covered)) {
    const found = bordersFrom(guess, rarity);
    if (found.score < best.score - LEAST_GAIN) best = { ...found, guessed: cellsWithin(graph, covered) };
  }
  // If lines and tints give the same regions, the clearer of the two is used. The lines may be only the edges of the
  // tints.
  const agree = best.regions.every((region, cell) => region === byTints.regions[cell]);
  return agree && vaguenessOf(byTints.evidence) < vaguenessOf(best.evidence) ? byTints : best;
}
