// A line's flanks are its two edges, where the colour changes into the line and out of it again.

/** Steps from where a line is expected to either end of the search. */
export const REACH = 13;
/** The most steps between the two flanks of a line. */
const WIDEST = 10;
/** Two changes in the same direction are the gap between a light tile and a dark one, which is rarer than a line. */
const SAME_WAY_WEIGHT = 0.4;
/** The second flank has more than these shares of the first one's change and, in a wide line, of its evenness. */
const PARTNER = { change: 0.1, evenness: 0.6 };
/**
 * Two peaks are not one line's flanks if a third lies between them whose change, as a multiple of the first one's,
 * is `opposite` and even, or `stronger`.
 */
const BETWEEN = { opposite: -0.5, evenness: 0.7, stronger: 1.5 };

/** A place across a side where colour changes more than beside it. */
export interface Peak {
  /** In steps from the start of the search. */
  place: number;
  change: number;
  /** The share of the side along which the change is the same. */
  evenness: number;
}

/** The places of a line's two flanks, of which the first changes by at least `least`. They are the same if only one shows. */
export function flanksAmong(peaks: readonly Peak[], least: number): [number, number] | null {
  // A faint line where it is expected beats the bold edge of a piece further off.
  const scoreOf = ({ place, change, evenness }: Peak): number =>
    evenness * evenness * Math.sqrt(Math.sqrt(Math.abs(change))) * nearness(place);
  const [main] = peaks
    .filter(({ change }) => Math.abs(change) >= least)
    .sort((a, b) => scoreOf(b) - scoreOf(a));
  if (!main) return null;
  const fit = ({ place, change, evenness }: Peak): number =>
    evenness *
    evenness *
    (change * main.change < 0 ? 1 : SAME_WAY_WEIGHT) *
    Math.sqrt(Math.min(Math.abs(change), Math.abs(main.change))) *
    nearness((place + main.place) / 2);
  const [partner = main] = peaks.filter((peak) => mayPair(main, peak, peaks)).sort((a, b) => fit(b) - fit(a));
  return [main.place, partner.place];
}

function nearness(place: number): number {
  return REACH - Math.abs(place - REACH);
}

/** Whether a peak can be the other flank of a line, and not the far side of a frame or a row of notes beside it. */
function mayPair(main: Peak, other: Peak, peaks: readonly Peak[]): boolean {
  const width = Math.abs(other.place - main.place);
  if (other === main || width > WIDEST || Math.abs(other.change) <= PARTNER.change * Math.abs(main.change))
    return false;
  if (width >= WIDEST / 2 && other.evenness <= PARTNER.evenness * main.evenness) return false;
  return peaks.every(({ place, change, evenness }) => {
    const isBetween = (place - main.place) * (other.place - place) > 0;
    const endsTheLine = change / main.change < BETWEEN.opposite && evenness > BETWEEN.evenness;
    const startsAnother = change / main.change > BETWEEN.stronger;
    return !isBetween || !(endsTheLine || startsAnother);
  });
}
