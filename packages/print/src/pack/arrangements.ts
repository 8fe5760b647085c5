import { PER_PAGE, type Arrangement } from '../per-page';

/** How many cards a page can hold, from the fewest. The last is for solutions only. */
export const CARD_COUNTS = [...PER_PAGE, 12] as const;

type CardCount = (typeof CARD_COUNTS)[number];

/** For each count, the usual number of columns and then the others that leave room for a card's heading. */
const COLUMNS: Record<CardCount, readonly number[]> = {
  1: [1],
  2: [1, 2],
  4: [2, 4, 1],
  6: [2, 3, 1],
  12: [3, 4, 2],
};

/** Another arrangement than the usual one must make the cells this many times as large. */
const WORTHWHILE_GAIN = 1.1;

/** How many cards an arrangement holds. */
export function capacity({ columns, rows }: Arrangement): number {
  return columns * rows;
}

/** The usual arrangement of so many cards, or with `fitShapes` one in which `cellIn` is clearly larger. */
export function arrangementOf(
  cards: CardCount,
  fitShapes: boolean,
  cellIn: (arrangement: Arrangement) => number,
): Arrangement {
  const [usual, ...others] = COLUMNS[cards].map((columns) => ({ columns, rows: cards / columns }));
  if (!fitShapes) return usual;
  return others.reduce(
    (best, other) => (cellIn(other) > cellIn(best) * WORTHWHILE_GAIN ? other : best),
    usual,
  );
}
