// Ways to take one border away or to put one in. Borders must enclose regions, so others usually have to change with it.
import { cellsBeside, signPlaces, type Sides } from './geometry';
import { connectRegions, regionsOfLabels } from './regions';

type Layout = Sides & { regions: readonly number[] };
type Pair = readonly [number, number];

export interface BorderChange {
  /**
   * `toggle` changes this border and no other. `join` makes one region of those of `cell` and `other`, `move` puts
   * `cell` into the region of `other`, and `detach` makes `cell` a region of its own.
   */
  kind: 'toggle' | 'join' | 'move' | 'detach';
  cell: number;
  other: number;
  regions: number[];
}

/** The pairs of cells that have a border between them in only one of two layouts. */
export function changedBorders(layout: Layout, regions: readonly number[]): Pair[] {
  const before = layout.regions;
  return signPlaces(layout).filter(([a, b]) => (before[a] === before[b]) !== (regions[a] === regions[b]));
}

function candidates(layout: Layout, [first, second]: Pair): BorderChange[] {
  const { width, height, regions } = layout;
  const relabelled = (cell: number, label: number): number[] =>
    regionsOfLabels(
      width,
      regions.map((region, at) => (at === cell ? label : region)),
    );
  const move = (cell: number, other: number): BorderChange => ({
    kind: 'move',
    cell,
    other,
    regions: relabelled(cell, regions[other]),
  });
  const pair = { cell: first, other: second };

  if (regions[first] !== regions[second]) {
    const labels = regions.map((region) => (region === regions[second] ? regions[first] : region));
    const joined = regionsOfLabels(width, labels);
    return [{ kind: 'join', ...pair, regions: joined }, move(first, second), move(second, first)];
  }
  const parted = connectRegions(
    width,
    height,
    (a, b) => regions[a] === regions[b] && !(a === first && b === second),
  );
  if (parted[first] !== parted[second]) return [{ kind: 'toggle', ...pair, regions: parted }];
  return [first, second].flatMap((cell): BorderChange[] => [
    ...cellsBeside(layout, cell)
      .filter((other) => regions[other] !== regions[cell])
      .map((other) => move(cell, other)),
    { kind: 'detach', cell, other: cell, regions: relabelled(cell, -1) },
  ]);
}

/**
 * How to turn the border between two cells that share a side, the lower first, on or off. If it can change alone,
 * that is the only way. Otherwise those that change the fewest borders come first.
 */
export function borderChanges(layout: Layout, cells: Pair): BorderChange[] {
  const ranked = candidates(layout, cells)
    .filter(
      ({ regions }, index, all) => all.findIndex((c) => String(c.regions) === String(regions)) === index,
    )
    .map((change) => ({ change, count: changedBorders(layout, change.regions).length }))
    .sort((a, b) => a.count - b.count);
  return ranked[0].count === 1
    ? [{ ...ranked[0].change, kind: 'toggle' }]
    : ranked.map(({ change }) => change);
}
