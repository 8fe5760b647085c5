import type { Puzzle as Suguru } from '@puzzles/suguru-core';

/** A region with more cells than this is one that has not been drawn yet. */
export const LARGEST_REGION = 9;

/** Numbers the areas in which neighbours are `joined`, in order of first appearance. */
export function numberAreas(
  width: number,
  cells: number,
  joined: (one: number, other: number) => boolean,
): number[] {
  const areas = Array<number>(cells).fill(-1);
  let found = 0;
  const spread = (cell: number): void => {
    areas[cell] = found;
    const column = cell % width;
    const around = [
      cell - width,
      cell + width,
      column > 0 ? cell - 1 : -1,
      column < width - 1 ? cell + 1 : -1,
    ];
    for (const next of around) if (areas[next] === -1 && joined(cell, next)) spread(next);
  };
  for (const cell of areas.keys()) {
    if (areas[cell] !== -1) continue;
    spread(cell);
    found++;
  }
  return areas;
}

/** Regions from labels. Cells of one label that are not connected are separate regions. */
export function regionsOfLabels(width: number, labels: readonly number[]): number[] {
  return numberAreas(width, labels.length, (one, other) => labels[one] === labels[other]);
}

/** For each cell, the size of its region. */
export function regionSizes({ regions }: Suguru): number[] {
  const sizes: number[] = [];
  for (const region of regions) sizes[region] = (sizes[region] ?? 0) + 1;
  return regions.map((region) => sizes[region]);
}

/** Makes these cells a region. Whatever that cuts off from another region becomes one too. */
export function carve(draft: Suguru, cells: readonly number[]): Suguru {
  const labels = draft.regions.map((region, cell) => (cells.includes(cell) ? -1 : region));
  return { ...draft, regions: regionsOfLabels(draft.width, labels) };
}
