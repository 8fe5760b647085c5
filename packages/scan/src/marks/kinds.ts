import { bestThreshold, median } from '../statistics';
import { unlikeness } from './features';
import type { ClassifiedMark } from './givens';
import { OTHER } from './network';

/** Marks fall into two kinds if the lesser's usual contrast or height is under this share of the other's. */
const LESSER = 0.85;
/**
 * The gap between two kinds is at least this share of the distance between their medians. Glare fades marks
 * gradually, and so leaves no gap.
 */
const STEP = 0.4;
/** One glyph differs by more than this between two typefaces or hands. Two weights of one typeface differ less. */
const OTHER_HAND = 0.18;
/** A single odd mark is likelier a selected cell or a flaw than a kind. */
const LEAST_OF_KIND = 2;

const contrastOf = ({ contrast }: ClassifiedMark): number => contrast;
const heightOf = ({ shape }: ClassifiedMark): number => shape.bottom - shape.top;
const glyphOf = ({ costs }: ClassifiedMark): number => costs.indexOf(Math.min(...costs.slice(0, OTHER)));

/** The marks that have plainly less of something than the rest; none if they do not fall into two kinds. */
function lowIn(
  marks: readonly ClassifiedMark[],
  measure: (mark: ClassifiedMark) => number,
): ClassifiedMark[] {
  const values = marks.map(measure);
  const threshold = bestThreshold(values);
  const [low, high] = [true, false].map((side) => values.filter((value) => value < threshold === side));
  if (Math.min(low.length, high.length) < LEAST_OF_KIND) return [];
  const step = Math.min(...high) - Math.max(...low);
  const areApart = median(low) < LESSER * median(high) && step >= STEP * (median(high) - median(low));
  return areApart ? marks.filter((mark) => measure(mark) < threshold) : [];
}

/**
 * Whether some marks are smaller than the rest, or in another hand. Only prints of one glyph are compared,
 * since old-style figures differ in height, and some puzzles give each digit its own colour.
 */
function areSetApart(some: readonly ClassifiedMark[], rest: readonly ClassifiedMark[]): boolean {
  const compared = some.flatMap((mark) => {
    const prints = rest.filter((other) => glyphOf(other) === glyphOf(mark));
    if (prints.length === 0) return [];
    return {
      height: heightOf(mark) / median(prints.map(heightOf)),
      gap: Math.min(...prints.map((other) => unlikeness(mark.features, other.features))),
    };
  });
  if (compared.length === 0) return false;
  return (
    median(compared.map(({ height }) => height)) < LESSER ||
    median(compared.map(({ gap }) => gap)) > OTHER_HAND
  );
}

/** Of the glyphs that pass for givens, those of a fainter or smaller kind, such as pencil and single notes. */
export function lesserKindOf(glyphs: readonly ClassifiedMark[]): Set<ClassifiedMark> {
  const lesser = new Set<ClassifiedMark>();
  // Faint marks go first, since pencil may be taller than the print.
  for (const measure of [contrastOf, heightOf]) {
    const left = glyphs.filter((mark) => !lesser.has(mark));
    const low = lowIn(left, measure);
    const rest = left.filter((mark) => !low.includes(mark));
    if (areSetApart(low, rest)) for (const mark of low) lesser.add(mark);
  }
  return lesser;
}
