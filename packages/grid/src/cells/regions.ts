/** The most cells in a region. */
export const MAX_REGION_SIZE = 9;

/** The cells of each region, in reading order. */
export function cellsByRegion(regions: readonly number[]): number[][] {
  const cells: number[][] = [];
  regions.forEach((region, cell) => (cells[region] ??= []).push(cell));
  return cells;
}

/** The cells of the region that `cell` is in, in reading order. */
export function regionAround({ regions }: { regions: readonly number[] }, cell: number): number[] {
  return [...regions.keys()].filter((other) => regions[other] === regions[cell]);
}

/** Numbers the areas that `joined` connects through cell sides, from 0 in order of first appearance. */
export function connectRegions(
  width: number,
  height: number,
  joined: (cell: number, rightOrBelow: number) => boolean,
): number[] {
  const regions = new Array<number>(width * height).fill(-1);
  let count = 0;
  for (let start = 0; start < regions.length; start++) {
    if (regions[start] >= 0) continue;
    const reached = [start];
    const reach = (from: number, to: number): void => {
      if (regions[to] !== -1 || !joined(Math.min(from, to), Math.max(from, to))) return;
      regions[to] = count;
      reached.push(to);
    };
    regions[start] = count;
    for (const cell of reached) {
      if (cell % width > 0) reach(cell, cell - 1);
      if (cell % width < width - 1) reach(cell, cell + 1);
      if (cell >= width) reach(cell, cell - width);
      if (cell + width < regions.length) reach(cell, cell + width);
    }
    count++;
  }
  return regions;
}

/** Regions from a label for each cell. Cells of one label that are not connected are separate regions. */
export function regionsOfLabels(width: number, labels: readonly unknown[]): number[] {
  return connectRegions(width, labels.length / width, (cell, other) => labels[cell] === labels[other]);
}

/** For each cell, the size of its region. */
export function regionSizeByCell(regions: readonly number[]): number[] {
  const sizes = new Uint16Array(regions.length);
  for (const region of regions) sizes[region]++;
  return regions.map((region) => sizes[region]);
}
