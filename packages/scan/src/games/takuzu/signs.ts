import type { FlatBoard } from '../../flat-board';
import type { Question } from '../../reading/reading';
import { clamp, fromZero, median, sum } from '../../statistics';
import { inkOn, markedEdges } from './edge';
import { inDoubt, PLAIN_COST } from './grouping';
import { slantOf } from './sign-match';
import { fitOf, likenessesOf, supportOf, type Likeness } from './sign-style';

/** The answers about an edge, in the order of their costs. The third is × or ≠. */
export const NO_SIGN = 0;
export const SAME = 1;

/** An edge with this much support probably has a sign. */
const LIKELY = 0.4;
/**
 * A sign has more than these shares of the usual fit, contrast and ink. It is certain at `sure` above the first two.
 */
const SHARE = { fit: 0.55, contrast: 0.25, ink: 0.45, sure: 0.35 };
/** One sign is surely not the other if it leaves this share less unexplained, beyond what any drawing leaves. */
const LEAD = { sure: 0.55, beyond: 0.12 };
/**
 * If a blot fits as well as the sign, the other sign costs at most `cost`. If it fits worse by `lead`, there is no
 * cap.
 */
const BLOT = { cost: 3, lead: 0.25 };
/** A fit is plainly the better by this much. */
const PLAINLY = 0.12;
/** Signs are sharp if they usually fit this much better than a blot. */
const SHARP = 0.2;
/** Bars with more slant than this are a ≠, and surely so this much above it. */
const SLANT = { least: 0.024, sure: 0.018 };

/** Whether the likely signs are more than chance, which makes a few on a large board. */
function areSigns(likely: readonly Likeness[], cellCount: number): boolean {
  /** Together the signs need a support of 1, and 1 more for every so many cells. */
  const CELLS = 170;
  /** One speck may look like a blurred sign, but this many on edges are surely signs. */
  const SPECKS = 4;
  /** A line with a stroke beside it looks like a poor =. So one edge must have this support, or so many must be ×. */
  const PROOF = { support: 0.8, crosses: 2 };
  const supports = likely.map(supportOf);
  const shaped = likely.filter((each) => fitOf(each) > each.anyBlot + PLAINLY);
  const crosses = shaped.filter(({ same, different }) => different > same + PLAINLY);
  const isProved = Math.max(...supports) >= PROOF.support || crosses.length >= PROOF.crosses;
  return isProved && (shaped.length > 0 || likely.length >= SPECKS) && sum(supports) >= 1 + cellCount / CELLS;
}

/** What the board's likely signs usually have. `lead` is how much better they fit than a blot does. */
interface Usual {
  fit: number;
  contrast: number;
  lead: number;
  ink: number;
}

/** The costs of "same" and "different" for a sign, of which one is 0. A × and a ≠ both mean "different". */
function meaningCosts(likeness: Likeness, slant: number): number[] {
  const fit = fitOf(likeness);
  const most = Math.min(
    PLAIN_COST,
    BLOT.cost + PLAIN_COST * Math.max(0, (fit + slant - likeness.blot) / BLOT.lead),
  );
  const [same, different] = [likeness.same, likeness.different].map((own) =>
    Math.min(most, (PLAIN_COST * (fit - own)) / (1 - own + LEAD.beyond) / LEAD.sure),
  );
  // What is blurred to a blot may slant by chance.
  if (likeness.same + slant < likeness.blot + PLAINLY) return [same, different];
  const struck = Math.min(most, (PLAIN_COST * (slant - SLANT.least)) / SLANT.sure);
  return struck > 0 ? [Math.max(same, struck), 0] : [same, Math.min(different, -struck)];
}

function costsOf(likeness: Likeness, ink: number, usual: Usual): number[] {
  const slant = slantOf(likeness.bars);
  const fit = Math.max(likeness.same + slant, likeness.different);
  const isInked = ink > SHARE.ink * usual.ink;
  // Among sharp signs, a little ink without a shape is hatching or the like.
  if (!isInked && likeness.blot + PLAINLY > fit && usual.lead > SHARP) return [0, PLAIN_COST, PLAIN_COST];
  const margin = Math.min(fit / usual.fit - SHARE.fit, likeness.contrast / usual.contrast - SHARE.contrast);
  const none = PLAIN_COST * clamp(margin / SHARE.sure, -1, 1);
  const costs = fromZero([none, ...meaningCosts(likeness, slant)]);
  // An edge with as much ink as a sign may be hiding one, so it is a doubt.
  return isInked && costs[NO_SIGN] === 0 ? inDoubt(costs) : costs;
}

/** A question for each edge that may bear a sign, sorted by its cells. A board without signs gets none. */
export function readSigns(board: FlatBoard): Question[] {
  const edges = markedEdges(board);
  const likenesses = likenessesOf(edges);
  const likely = likenesses.filter((likeness) => supportOf(likeness) > LIKELY);
  if (!areSigns(likely, board.columns * board.rows)) return [];
  const inks = edges.map(inkOn);
  const usual = {
    fit: median(likely.map(fitOf)),
    contrast: median(likely.map(({ contrast }) => contrast)),
    lead: median(likely.map((each) => fitOf(each) - each.blot)),
    ink: median(inks.filter((_, at) => supportOf(likenesses[at]) > LIKELY)),
  };
  return edges.map(({ cells }, at) => ({ cells, costs: costsOf(likenesses[at], inks[at], usual) }));
}
