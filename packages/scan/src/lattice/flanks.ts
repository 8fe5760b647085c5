/** Steps from where a line is expected to either end of the search. */
export const REACH = 13;
/** The most steps between the two flanks of a line. */
const WIDEST = 10;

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
  const appeal = ({ place, change, evenness }: Peak): number =>
    evenness * evenness * Math.sqrt(Math.sqrt(Math.abs(change))) * nearness(place);
  const [main] = peaks
    .filter(({ change }) => Math.abs(change) >= least)
    .sort((a, b) => appeal(b) - appeal(a));
  if (!main) return null;
  // Two changes the same way are the gap between a light tile and a dark one, which is rarer than a line.
  const fit = ({ place, change, evenness }: Peak): number =>
    evenness *
    evenness *
    (change * main.change < 0 ? 1 : 0.4) *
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
  if (other === main || width > WIDEST || Math.abs(other.change) <= 0.1 * Math.abs(main.change)) return false;
  if (width >= WIDEST / 2 && other.evenness <= 0.6 * main.evenness) return false;
  return peaks.every(({ place, change, evenness }) => {
    const isBetween = (place - main.place) * (other.place - place) > 0;
    const endsTheLine = change / main.change < -0.5 && evenness > 0.7;
    const startsAnother = change / main.change > 1.5;
    return !isBetween || !(endsTheLine || startsAnother);
  });
}
