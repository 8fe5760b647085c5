import type { FlatBoard } from '../../flat-board';
import type { Question } from '../../reading/reading';
import { median, sum } from './colours';
import { restlessEdges, SIDE, type Edge } from './edge';
import { fromZero, PLAIN_COST } from './grouping';
import { matchesOf, middleOf, viewsOf, type Match } from './sign-match';
import { signSizes } from './sign-shapes';

/** The answers about an edge, in the order of their costs. */
export const NO_SIGN = 0;
export const SAME = 1;

/** A fit up to the first of these is chance, and one from the second is surely a sign. */
const FIT = { chance: 0.5, sure: 0.8 };

/** Print that shows through the page has up to the first contrast, and the palest sign has the second. */
const CONTRAST = { faint: 0.06, clear: 0.12 };

/** A board has signs if one edge has this much support, and all together have 1, and 1 more for so many cells. */
const PROOF = { best: 0.8, cells: 170 };

/** How like each sign an edge is, in the size and ink that the board's signs have. */
interface Likeness {
  same: number;
  different: number;
  blot: number;
  /** The contrast of the better sign. */
  contrast: number;
}

function likenessOf({ grounds }: Edge, [cross, across, along, blot]: readonly Match[]): Likeness {
  const bars = across.fit > along.fit ? across : along;
  const { ink } = bars.fit > cross.fit ? bars : cross;
  const contrast = Math.abs(ink) / (Math.max(grounds[0], grounds[SIDE - 1]) + Math.max(0, ink) || 1);
  return { same: bars.fit, different: cross.fit, blot: blot.fit, contrast };
}

const fitOf = ({ same, different }: Likeness): number => Math.max(same, different);

/** How surely an edge has a sign, judged alone: 0 for not at all, and 1 for surely. */
function supportOf(likeness: Likeness): number {
  if (likeness.blot > fitOf(likeness)) return 0;
  const byFit = Math.max(0, (fitOf(likeness) - FIT.chance) / (FIT.sure - FIT.chance));
  return (
    byFit * Math.min(1, Math.max(0, (likeness.contrast - CONTRAST.faint) / (CONTRAST.clear - CONTRAST.faint)))
  );
}

/** The likeness of each edge, in the size and ink that suit them best together. */
function likenessesOf(edges: readonly Edge[]): Likeness[] {
  const middles = edges.map(middleOf);
  const views = edges.map(viewsOf);
  const bySize = signSizes().map((size) => views.map((each, at) => matchesOf(each, middles[at], size)));
  // A typeface's = and × need not be of one size, so the next size is allowed too.
  const styles = [0, 1].flatMap((ink) =>
    bySize.slice(1).map((larger, size) =>
      edges.map((edge, at) => {
        const better = larger[at][ink].map((match, form) => {
          const smaller = bySize[size][at][ink][form];
          return smaller.fit > match.fit ? smaller : match;
        });
        return likenessOf(edge, better);
      }),
    ),
  );
  // Any small piece of a sign fits well, so a size counts for more if it tells = from ×.
  const supports = styles.map((style) =>
    sum(style.map((each) => supportOf(each) * (1 + Math.abs(each.same - each.different)))),
  );
  return styles[supports.indexOf(Math.max(...supports))];
}

function costsOf(likeness: Likeness, usual: { fit: number; contrast: number }): number[] {
  /** A sign has more than this share of the usual fit and contrast, and is sure this much above that. */
  const SHARE = { fit: 0.55, contrast: 0.25, sure: 0.35 };
  /** One sign is surely not the other if it leaves this share less unexplained, beyond what any drawing leaves. */
  const LEAD = { sure: 0.55, beyond: 0.12 };
  /** The other sign costs no more than this unless a blot fits worse, and is ruled out where it fits this much worse. */
  const BLOT = { cost: 3, lead: 0.25 };
  const fit = fitOf(likeness);
  const margin = Math.min(fit / usual.fit - SHARE.fit, likeness.contrast / usual.contrast - SHARE.contrast);
  const none = PLAIN_COST * Math.min(1, Math.max(-1, margin / SHARE.sure));
  // Blur turns a small × into a blot sooner than an =, but in the end it does that to both.
  const different = Math.max(likeness.different, likeness.blot);
  const best = Math.max(fit, different);
  const most = BLOT.cost + PLAIN_COST * Math.max(0, (fit - likeness.blot) / BLOT.lead);
  const costOf = (own: number): number =>
    Math.min(PLAIN_COST, most, (PLAIN_COST * (best - own)) / (1 - own + LEAD.beyond) / LEAD.sure);
  return fromZero([none, costOf(likeness.same), costOf(different)]);
}

/** A question for each edge that may bear a sign, sorted by its cells. Its answers are none, = and ×. */
export function readSigns(board: FlatBoard): Question[] {
  const edges = restlessEdges(board);
  const likenesses = likenessesOf(edges);
  const likely = likenesses.filter((likeness) => supportOf(likeness) > 0.5);
  const supports = likely.map(supportOf);
  if (Math.max(...supports) < PROOF.best || sum(supports) < 1 + (board.columns * board.rows) / PROOF.cells) return [];
  const usual = { fit: median(likely.map(fitOf)), contrast: median(likely.map(({ contrast }) => contrast)) };
  return edges.map(({ cells }, at) => ({ cells, costs: costsOf(likenesses[at], usual) }));
}
