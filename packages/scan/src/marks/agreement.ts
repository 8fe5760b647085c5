import { clamp, fromZero, median } from '../statistics';
import { unlikeness } from './features';
import type { Candidate } from './givens';
import { leadOf, OTHER } from './network';

/** Even in a screenshot, two prints of one glyph differ by this much, since they fall differently on the pixels. */
const LEAST_SPREAD = 0.03;
/** A greater usual difference only means that few glyphs are printed twice. */
const MOST_SPREAD = 0.06;
/** Marks are twins if they differ by less than this many times what is usual between a mark and its nearest. */
const TWIN = 3;
/** Beyond this many times the usual, they are not one glyph of one typeface, seen equally well. */
const STRANGER = 7;
/** Different glyphs can be this alike in a blurred picture, so twins must be more alike whatever is usual. */
const TWIN_LIMIT = 0.14;
/** The cost of being a glyph, for a stranger to its plainest prints. It is small, since weights may differ. */
const UNLIKE_COST = 4;
/** The plainest prints of a glyph are those whose lead is within this of the best. */
const PLAINEST = 3;
/** A mark that is unlike all others keeps this share of its certainty, if its glyph is printed elsewhere. */
const ODD_ONE_OUT = 0.7;
/** Fewer marks than this do not show what is usual. */
const LEAST_MARKS = 5;

/** The costs of each of a picture's givens once they have been compared, since they share a typeface. */
export function agreedCosts(givens: readonly Pick<Candidate, 'features' | 'costs'>[]): number[][] {
  if (givens.length < LEAST_MARKS) return givens.map(({ costs }) => costs);
  const gaps = givens.map(() => new Array<number>(givens.length).fill(Infinity));
  for (let one = 0; one < givens.length; one++) {
    for (let other = 0; other < one; other++) {
      gaps[one][other] = gaps[other][one] = unlikeness(givens[one].features, givens[other].features);
    }
  }
  const nearest = gaps.map((row) => Math.min(...row));
  const usual = clamp(median(nearest), LEAST_SPREAD, MOST_SPREAD);
  const twin = Math.min(TWIN * usual, TWIN_LIMIT);
  const strangeness = (gap: number): number => clamp((gap / usual - TWIN) / (STRANGER - TWIN), 0, 1);

  // Twins take the mean of their costs and not the sum, since a typeface that misleads does so each time.
  const pooled = givens.map(({ costs }, one) => {
    const twins = givens.filter((_, other) => gaps[one][other] < twin);
    return fromZero(
      costs.map(
        (cost, index) => twins.reduce((sum, other) => sum + other.costs[index], cost) / (twins.length + 1),
      ),
    );
  });

  const leads = pooled.map(leadOf);
  const plainest = Array.from({ length: OTHER }, (_, glyph) => {
    const prints = [...pooled.keys()].filter((one) => pooled[one][glyph] === 0);
    const best = Math.max(...prints.map((one) => leads[one]));
    return best > PLAINEST ? prints.filter((one) => leads[one] >= best - PLAINEST) : [];
  });
  return pooled.map((costs, one) => {
    const unlike = plainest.map((prints) =>
      prints.length === 0 || prints.includes(one)
        ? 0
        : strangeness(Math.min(...prints.map((other) => gaps[one][other]))),
    );
    // Likeness tells one glyph from another, and says nothing for the classes that are no glyph.
    const ownUnlike = unlike[costs.indexOf(0)] ?? 0;
    const isOdd =
      strangeness(nearest[one]) === 1 &&
      pooled.some((others, other) => other !== one && others[costs.indexOf(0)] === 0);
    return fromZero(
      costs.map(
        (cost, index) => (cost + UNLIKE_COST * (unlike[index] ?? ownUnlike)) * (isOdd ? ODD_ONE_OUT : 1),
      ),
    );
  });
}
