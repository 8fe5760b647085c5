import { clamp, fromZero, median } from '../statistics';
import { unlikeness } from './features';
import type { ClassifiedMark } from './givens';
import { leadOf, OTHER } from './network';

/** Even in a screenshot, two prints of one glyph differ by this much, since they fall differently on the pixels. */
const LEAST_SPREAD = 0.03;
/** The usual difference is capped here, since a greater one only means that few glyphs are printed twice. */
const MOST_SPREAD = 0.06;
/** Marks are twins if they differ by less than this many times what is usual between a mark and its nearest. */
const TWIN = 3;
/** Marks that differ by more than this many times the usual are surely different glyphs, or one is damaged. */
const DIFFERENT = 7;
/** Different glyphs can be this alike in a blurred picture, so twins must be more alike whatever is usual. */
const TWIN_LIMIT = 0.14;
/**
 * The extra cost of reading a mark as a glyph whose clearest prints it does not resemble. It is small, since one
 * picture may have both bold and regular digits.
 */
const UNLIKE_COST = 4;
/** The clearest prints of a glyph are those whose lead is within this of the best. */
const CLEAREST = 3;
/** A mark that is unlike all others keeps this share of its certainty, if its glyph is printed elsewhere. */
const ODD_ONE_OUT = 0.7;
/** Fewer marks than this do not show what is usual. */
const LEAST_MARKS = 5;

/** The costs of each of a picture's givens once they have been compared, since they share a typeface. */
export function agreedCosts(givens: readonly Pick<ClassifiedMark, 'features' | 'costs'>[]): number[][] {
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
  const difference = (gap: number): number => clamp((gap / usual - TWIN) / (DIFFERENT - TWIN), 0, 1);

  // Twins share the mean of their costs. A sum would count the same error several times if the typeface misleads the
  // network.
  const pooled = givens.map(({ costs }, one) => {
    const twins = givens.filter((_, other) => gaps[one][other] < twin);
    return fromZero(
      costs.map(
        (cost, index) => twins.reduce((sum, other) => sum + other.costs[index], cost) / (twins.length + 1),
      ),
    );
  });

  const leads = pooled.map(leadOf);
  const clearest = Array.from({ length: OTHER }, (_, glyph) => {
    const prints = [...pooled.keys()].filter((one) => pooled[one][glyph] === 0);
    const best = Math.max(...prints.map((one) => leads[one]));
    return best > CLEAREST ? prints.filter((one) => leads[one] >= best - CLEAREST) : [];
  });
  return pooled.map((costs, one) => {
    const unlike = clearest.map((prints) =>
      prints.length === 0 || prints.includes(one)
        ? 0
        : difference(Math.min(...prints.map((other) => gaps[one][other]))),
    );
    // The classes that are no glyph have no prints to compare with, so they get the same extra cost as the likeliest
    // glyph.
    const ownUnlike = unlike[costs.indexOf(0)] ?? 0;
    const isOdd =
      difference(nearest[one]) === 1 &&
      pooled.some((others, other) => other !== one && others[costs.indexOf(0)] === 0);
    return fromZero(
      costs.map(
        (cost, index) => (cost + UNLIKE_COST * (unlike[index] ?? ownUnlike)) * (isOdd ? ODD_ONE_OUT : 1),
      ),
    );
  });
}
