// All the signs of one board are drawn alike, so their size, their ink and the way that an = stands are chosen once.
import { clamp, sum } from '../../statistics';
import { SIDE, type EdgeImage } from './edge';
import { matchesOf, middleOf, viewsOf, type Match } from './sign-match';
import { FORMS, signSizes } from './sign-shapes';

/** A fit up to the first of these is chance, and one from the second is surely a sign. */
const FIT = { chance: 0.5, sure: 0.8 };
/** Print that shows through the page has up to the first contrast, and the palest sign has the second. */
const CONTRAST = { faint: 0.06, clear: 0.12 };

/** Whether the bars of an = lie across its line. The weight is less for a way that few boards have. */
interface BarDirection {
  isAcross: (edge: EdgeImage) => boolean;
  weight: number;
}

/** An = stands as it is written, or points at its two cells, or lies along its line. */
const BAR_DIRECTIONS: readonly BarDirection[] = [
  { isAcross: ({ upright }) => upright, weight: 1 },
  { isAcross: () => true, weight: 1 },
  { isAcross: () => false, weight: 0.9 },
];

/** How well an edge fits each sign, and a blot, in the board's style. */
export interface Likeness {
  same: number;
  different: number;
  blot: number;
  /** The best fit of a blot of any size. */
  anyBlot: number;
  /** The contrast of the better sign. */
  contrast: number;
  /** The match of the =. */
  bars: Match;
}

function likenessOf(
  edge: EdgeImage,
  [cross, across, along, blot]: readonly Match[],
  anyBlot: number,
  direction: BarDirection,
): Likeness {
  const bars = direction.isAcross(edge) ? across : along;
  const { ink } = bars.fit > cross.fit ? bars : cross;
  const white = Math.max(edge.grounds[0], edge.grounds[SIDE - 1], 1) + Math.max(0, ink);
  return {
    same: bars.fit,
    different: cross.fit,
    blot: blot.fit,
    anyBlot,
    contrast: Math.abs(ink) / white,
    bars,
  };
}

/** The fit of the better sign. */
export function fitOf({ same, different }: Likeness): number {
  return Math.max(same, different);
}

/** How surely an edge has a sign, judged alone: 0 for not at all, and 1 or more for surely. */
export function supportOf(likeness: Likeness): number {
  if (likeness.blot > fitOf(likeness)) return 0;
  const byFit = (fitOf(likeness) - FIT.chance) / (FIT.sure - FIT.chance);
  const byContrast = (likeness.contrast - CONTRAST.faint) / (CONTRAST.clear - CONTRAST.faint);
  return Math.max(0, byFit) * clamp(byContrast, 0, 1);
}

/** The likeness of each edge, in the style that suits them best together. */
export function likenessesOf(edges: readonly EdgeImage[]): Likeness[] {
  const matches = edges.map((edge) => {
    const [views, middle] = [viewsOf(edge), middleOf(edge)];
    return signSizes().map((size) => matchesOf(views, middle, size));
  });
  let best: { likenesses: Likeness[]; score: number } = { likenesses: [], score: -1 };
  for (const ink of [0, 1]) {
    const blots = matches.map((bySize) =>
      Math.max(...bySize.map((each) => each[ink][FORMS.indexOf('blot')].fit)),
    );
    for (let size = 1; size < signSizes().length; size++) {
      // A typeface's = and × need not be of one size, so the size below is allowed too.
      const better = matches.map((bySize) =>
        bySize[size][ink].map((match, form) => {
          const smaller = bySize[size - 1][ink][form];
          return smaller.fit > match.fit ? smaller : match;
        }),
      );
      for (const direction of BAR_DIRECTIONS) {
        const likenesses = edges.map((edge, at) => likenessOf(edge, better[at], blots[at], direction));
        // Any small piece of a sign fits well, so a style counts for more if it tells = from ×.
        const clarities = likenesses.map(
          (each) => supportOf(each) * (1 + Math.abs(each.same - each.different)),
        );
        const score = direction.weight * sum(clarities);
        if (score > best.score) best = { likenesses, score };
      }
    }
  }
  return best.likenesses;
}
