import { CELL } from '../../flat-board';

/** How far to either side of an edge is looked at: past a wide border that is a little off, short of a digit. */
export const REACH = CELL / 4;
/** The number of steps in a profile across an edge. */
export const SPAN = 2 * REACH;

/** A line this near the middle counts in full, since a lattice may be that far off. Further out it counts less. */
const NEAR = 5;
/** A line ends where its contrast falls below this share of its greatest. What lies beyond is mostly noise. */
const FOOT = 0.12;
/** The distance over which one cell's ground gives way to the next, under the line between them. */
const BLEND = 4;
/** Added to a ground's brightness before dividing by it, so that noise on black does not count as ink. */
const DARKEST = 24;

/** A dip in a profile. All three are contrasts with the ground, so they do not depend on the light. */
export interface Trough {
  /** The contrast summed across it. Width and darkness both count, and blur changes nothing. */
  ink: number;
  /** The greatest contrast. */
  depth: number;
  /** The ink of every dip in the profile, for a border that is drawn as two lines. */
  allInk: number;
}

const NEARNESS = Float32Array.from({ length: SPAN }, (_, step) =>
  Math.min(1, (REACH - Math.abs(step + 0.5 - REACH)) / (REACH - NEAR)),
);
const highestBefore = new Float32Array(SPAN);
const highestAfter = new Float32Array(SPAN);
const contrasts = new Float32Array(SPAN);

/**
 * The main dip between the steps `first` and `last` of a profile. Only what has something brighter on both sides
 * is a dip, so neither a change of ground nor the near side of a digit is one.
 */
export function troughOf(profile: Float32Array, first: number, last: number): Trough {
  for (let at = first, high = 0; at <= last; at++) highestBefore[at] = high = Math.max(high, profile[at]);
  for (let at = last, high = 0; at >= first; at--) highestAfter[at] = high = Math.max(high, profile[at]);
  let deepest = first;
  let allInk = 0;
  for (let at = first; at <= last; at++) {
    const ground = Math.min(highestBefore[at], highestAfter[at]);
    contrasts[at] = (ground - profile[at]) / (ground + DARKEST);
    allInk += contrasts[at];
    if (contrasts[at] * NEARNESS[at] > contrasts[deepest] * NEARNESS[deepest]) deepest = at;
  }
  const foot = FOOT * contrasts[deepest];
  let from = deepest;
  let to = deepest;
  while (from > first && contrasts[from - 1] > foot) from--;
  while (to < last && contrasts[to + 1] > foot) to++;

  // Between two tints, half of a line lies on the lighter one, and against the darker alone it would seem too faint.
  let againstDarker = 0;
  let againstBoth = 0;
  for (let at = from; at <= to; at++) {
    const share = Math.min(Math.max(0.5 + (at - (from + to) / 2) / BLEND, 0), 1);
    const ground = highestBefore[deepest] + (highestAfter[deepest] - highestBefore[deepest]) * share;
    againstDarker += contrasts[at];
    againstBoth += (ground - profile[at]) / (ground + DARKEST);
  }
  const nearness = NEARNESS[(from + to) >> 1];
  return {
    ink: Math.min(againstBoth, 2 * againstDarker) * nearness,
    depth: contrasts[deepest] * nearness,
    allInk,
  };
}
