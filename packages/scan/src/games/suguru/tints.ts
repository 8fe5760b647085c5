import type { Cell } from '../../marks/cell';
import type { Colour } from '../../image/colour';
import { clamp, median, quantile } from '../../statistics';
import type { CellGraph } from './edges';
import { CERTAIN, type Evidence } from './weigh';

/** Light and shade change brightness but hardly hue, so a step in brightness counts for less. */
const BRIGHTNESS_WEIGHT = 0.5;
/** Added to a brightness before dividing by it, so that noise on black is no step. */
const DARKEST = 60;
/** The least step in colour that can be meant: about three levels in 255. */
const LEAST_STEP = 0.008;
/** A step is a change of tint if it is this many times the larger steps inside regions. */
const STEP_OVER_NOISE = 2.5;
/** Even where all regions differ in tint, this quantile of the steps is about the usual step inside one. */
const INSIDE_QUANTILE = 0.22;
/** The most that tints add to what lines say, since a highlight is a tint too. */
const MOST_SUPPORT = 4;
/** The evidence around a cell that may be selected. It is low, so that the rules can overrule it. */
const LONE_TINT = 1.6;
/** This quantile of the steps inside regions stands for the larger ones. */
const NOISE_QUANTILE = 0.9;
/** With this slope, a step of five times the threshold is certainly a border. */
const STEEPNESS = 1.5;

/** How much two colours differ, whatever the strength of the light. */
export function stepBetween([r1, g1, b1]: Colour, [r2, g2, b2]: Colour): number {
  const one = (r1 + g1 + b1) / 3 + DARKEST;
  const other = (r2 + g2 + b2) / 3 + DARKEST;
  const brightness = (BRIGHTNESS_WEIGHT * 2 * (one - other)) / (one + other);
  const redness = (r1 - g1) / one - (r2 - g2) / other;
  const blueness = (b1 - (r1 + g1) / 2) / one - (b2 - (r2 + g2) / 2) / other;
  return Math.sqrt(brightness * brightness + redness * redness + blueness * blueness);
}

/** The least step that is a change of tint in this picture. It lies just above the noise, as tints may be close. */
export function tintThreshold(steps: readonly number[]): number {
  const lowest = LEAST_STEP + STEP_OVER_NOISE * quantile(steps, INSIDE_QUANTILE);
  const changes = steps.filter((step) => step > lowest);
  const highest = Math.sqrt(lowest * Math.max(median(changes), lowest));
  const noise = steps.filter((step) => step < highest);
  return clamp(LEAST_STEP + STEP_OVER_NOISE * quantile(noise, NOISE_QUANTILE), lowest, highest);
}

/** What the steps say if each region has a tint that its neighbours lack. */
export function evidenceOfTints(steps: readonly number[], threshold: number): Evidence {
  return steps.map((step) => CERTAIN * clamp((STEEPNESS * (step - threshold)) / (step + threshold), -1, 1));
}

/**
 * Weakens the evidence around a cell with a tint that no other has. It may be a region of one cell, or only
 * selected.
 */
export function allowForSelection(
  { links }: CellGraph,
  cells: readonly Cell[],
  tints: Evidence,
  threshold: number,
): Evidence {
  const evidence = [...tints];
  cells.forEach(({ ground }, cell) => {
    if (links[cell].some(({ edge }) => tints[edge] < LONE_TINT)) return;
    if (cells.some((other, at) => at !== cell && stepBetween(ground, other.ground) < threshold)) return;
    for (const { edge } of links[cell]) evidence[edge] = LONE_TINT;
  });
  return evidence;
}

/** Adds what tints say to what lines say, as far as the tints of this picture follow its regions. */
export function withTints(lines: Evidence, tints: Evidence, borders: readonly boolean[]): Evidence {
  const shareWithStep = (border: boolean): number => {
    const group = tints.filter((_, edge) => borders[edge] === border);
    return (group.filter((tint) => tint > 0).length + 1) / (group.length + 2);
  };
  const [inside, between] = [shareWithStep(false), shareWithStep(true)];
  // The square root of a ratio, less 1, is near enough its logarithm here, and errs towards 0.
  const support = (ratio: number): number => clamp(Math.sqrt(ratio) - 1, 0, MOST_SUPPORT);
  const [forBorder, forThin] = [support(between / inside), support((1 - inside) / (1 - between))];
  return lines.map((line, edge) => line + (tints[edge] / CERTAIN) * (tints[edge] > 0 ? forBorder : forThin));
}
