import { bordersOf, type Mesh } from './edges';
import { growRegions } from './layout';
import type { Measures } from './measure';
import { faultOf, vaguenessOf } from './plausibility';
import { clamp, quantile } from './statistics';
import { CERTAIN, splitInTwo, surroundingsOf, weigh, type Evidence, type Surroundings } from './weigh';

/** One way in which borders may stand out from the other edges. */
interface Cue {
  of: (measures: Measures) => number;
  /** The least difference between borders and other edges that is more than noise. */
  least: number;
  /** The cost of believing it rather than the usual one. */
  rarity: number;
}

const CUES: readonly Cue[] = [
  { of: ({ dark }) => dark.ink, least: 0.15, rarity: 0 },
  { of: ({ light }) => light.ink, least: 0.15, rarity: 0 },
  { of: ({ dark }) => dark.depth, least: 0.06, rarity: 2 },
  { of: ({ light }) => light.depth, least: 0.06, rarity: 2 },
  { of: ({ dark }) => dark.allInk, least: 0.3, rarity: 2 },
  { of: ({ light }) => light.allInk, least: 0.3, rarity: 2 },
  { of: ({ dark }) => dark.unbroken, least: 0.15, rarity: 3 },
  { of: ({ light }) => light.unbroken, least: 0.15, rarity: 3 },
  { of: ({ coloured }) => coloured, least: 0.15, rarity: 4 },
];

/** Borders have at least this many times as much of a cue as the other edges. Less is uneven printing. */
const LEAST_RATIO = 1.15;
/** How often the groups are sorted again after their levels have been taken. */
const PASSES = 2;

/** The least step in colour that can be meant: about three levels in 255. */
const LEAST_STEP = 0.008;
/** A step is a change of tint if it is this many times the usual step inside a region. */
const STEP_OVER_NOISE = 3;
/** Even where all regions differ in tint, this quantile of the steps is about the usual step inside one. */
const INSIDE_QUANTILE = 0.22;
/** The cost of going by tints alone. Where there are lines too they say more, as neighbours may share a tint. */
const TINT_RARITY = 6;
/** The most that tints add to what lines say, since a highlight is a tint too. */
const TINT_SUPPORT = 4;

/** What the picture says about each edge, and the well-formed regions nearest to that. */
export interface Borders {
  evidence: Evidence;
  regions: number[];
  /** How badly this explains the picture. */
  score: number;
  cue?: number;
}

function bordersFrom(mesh: Mesh, evidence: Evidence, rarity: number): Borders {
  const regions = growRegions(mesh, evidence);
  return { evidence, regions, score: rarity + faultOf(mesh, evidence, regions) + vaguenessOf(evidence) };
}

/** What a cue says, starting from a guess at the borders; `null` if it shows no two kinds of edge. */
function evidenceOfCue(
  { of, least }: Cue,
  measures: readonly Measures[],
  around: Surroundings,
  start?: readonly boolean[],
): Evidence | null {
  // Strong lines vary more than faint ones, and a square root evens that out.
  const values = measures.map((edge) => Math.sqrt(Math.max(of(edge), 0) + least));
  let guess = start ?? splitInTwo(values);
  for (let pass = 1; ; pass++) {
    const { evidence, thin, heavy } = weigh(values, guess, around);
    if (heavy * heavy < Math.max(LEAST_RATIO * thin * thin, thin * thin + least)) return null;
    if (start || pass === PASSES) return evidence;
    guess = evidence.map((value) => value > 0);
  }
}

/** What the steps in colour say if each region has a tint that its neighbours lack. */
function evidenceOfTints(measures: readonly Measures[]): Evidence {
  const steps = measures.map(({ step }) => step);
  const threshold = LEAST_STEP + STEP_OVER_NOISE * quantile(steps, INSIDE_QUANTILE);
  return steps.map((step) =>
    clamp((1.5 * CERTAIN * (step - threshold)) / (step + threshold), -CERTAIN, CERTAIN),
  );
}

/** Adds what tints say to what lines say, as far as the tints of this picture follow its regions. */
function withTints(lines: Evidence, tints: Evidence, borders: readonly boolean[]): Evidence {
  const shareWithStep = (border: boolean): number => {
    const group = tints.filter((_, edge) => borders[edge] === border);
    return (group.filter((tint) => tint > 0).length + 1) / (group.length + 2);
  };
  const [inside, between] = [shareWithStep(false), shareWithStep(true)];
  // The square root of a ratio, less 1, is near enough its logarithm here, and errs towards 0.
  const support = (ratio: number): number => clamp(Math.sqrt(ratio) - 1, 0, TINT_SUPPORT);
  const [forBorder, forThin] = [support(between / inside), support((1 - inside) / (1 - between))];
  return lines.map((line, edge) => line + (tints[edge] / CERTAIN) * (tints[edge] > 0 ? forBorder : forThin));
}

/** Tries each way in which borders may be drawn, and keeps the one that makes the best regions. */
export function findBorders(mesh: Mesh, measures: readonly Measures[]): Borders {
  const around = surroundingsOf(mesh);
  const tints = evidenceOfTints(measures);
  let best = bordersFrom(mesh, tints, TINT_RARITY);
  // The second round takes each cue's levels from the best regions of the first, which is surer than a split.
  for (const round of [0, 1]) {
    const start = round === 0 ? undefined : bordersOf(mesh, best.regions);
    for (const cue of CUES) {
      if (cue.rarity >= best.score) continue;
      const lines = evidenceOfCue(cue, measures, around, start);
      if (!lines) continue;
      const found = bordersFrom(mesh, start ? withTints(lines, tints, start) : lines, cue.rarity);
      if (found.score < best.score) best = { ...found, cue: CUES.indexOf(cue) };
    }
  }
  return best;
}
