import type { FlatBoard } from '../../flat-board';
import type { Question } from '../../reading/reading';
import { median, sum } from '../../statistics';
import { restlessEdges } from './edge';
import { fromZero, PLAIN_COST } from './grouping';
import { fitOf, likenessesOf, supportOf, type Likeness } from './sign-style';

/** The answers about an edge, in the order of their costs. The third is ×. */
export const NO_SIGN = 0;
export const SAME = 1;

/** An edge with this much support probably has a sign. */
const LIKELY = 0.4;
/** A sign has more than these shares of the usual fit and contrast, and is sure this much above them. */
const SHARE = { fit: 0.55, contrast: 0.25, sure: 0.35 };
/** One sign is surely not the other if it leaves this share less unexplained, beyond what any drawing leaves. */
const LEAD = { sure: 0.55, beyond: 0.12 };
/** The other sign costs no more than this unless a blot fits worse, and is ruled out where it fits this much worse. */
const BLOT = { cost: 3, lead: 0.25 };

/** Whether the likely signs are more than chance, which makes a few on a large board. */
function areSigns(likely: readonly Likeness[], cellCount: number): boolean {
  /** All together have a support of 1, and 1 more for so many cells. */
  const CELLS = 170;
  /** A fit is plainly the better by this much. */
  const PLAINLY = 0.12;
  /** A speck passes for a blurred sign, but not this many specks. */
  const SPECKS = 4;
  /** A line with a stroke beside it passes for a poor =, so it takes an edge with this support, or this many ×. */
  const PROOF = { support: 0.8, crosses: 2 };
  const supports = likely.map(supportOf);
  const shaped = likely.filter((each) => fitOf(each) > each.anyBlot + PLAINLY);
  const crosses = shaped.filter(({ same, different }) => different > same + PLAINLY);
  const isProved = Math.max(...supports) >= PROOF.support || crosses.length >= PROOF.crosses;
  return isProved && (shaped.length > 0 || likely.length >= SPECKS) && sum(supports) >= 1 + cellCount / CELLS;
}

function costsOf(likeness: Likeness, usual: { fit: number; contrast: number }): number[] {
  const fit = fitOf(likeness);
  const margin = Math.min(fit / usual.fit - SHARE.fit, likeness.contrast / usual.contrast - SHARE.contrast);
  const none = PLAIN_COST * Math.min(1, Math.max(-1, margin / SHARE.sure));
  const most = Math.min(PLAIN_COST, BLOT.cost + PLAIN_COST * Math.max(0, (fit - likeness.blot) / BLOT.lead));
  const costOf = (own: number): number =>
    Math.min(most, (PLAIN_COST * (fit - own)) / (1 - own + LEAD.beyond) / LEAD.sure);
  return fromZero([none, costOf(likeness.same), costOf(likeness.different)]);
}

/** A question for each edge that may bear a sign, sorted by its cells. A board without signs gets none. */
export function readSigns(board: FlatBoard): Question[] {
  const edges = restlessEdges(board);
  const likenesses = likenessesOf(edges);
  const likely = likenesses.filter((likeness) => supportOf(likeness) > LIKELY);
  if (!areSigns(likely, board.columns * board.rows)) return [];
  const usual = { fit: median(likely.map(fitOf)), contrast: median(likely.map(({ contrast }) => contrast)) };
  return edges.map(({ cells }, at) => ({ cells, costs: costsOf(likenesses[at], usual) }));
}
