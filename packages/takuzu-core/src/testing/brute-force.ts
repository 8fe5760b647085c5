import type { Grid, Puzzle } from '../puzzle';

/** Every way to finish a drawn line with no three alike and no kind over its share, by trying them all. */
export function waysToFinish(line: string): string[] {
  const share = Math.ceil(line.length / 2);
  if (/000|111/.test(line) || ['0', '1'].some((kind) => line.split(kind).length - 1 > share)) return [];
  return line.includes('.') ? ['0', '1'].flatMap((kind) => waysToFinish(line.replace('.', kind))) : [line];
}

export function drawGrid(grid: Grid): string {
  return grid.map((value) => value ?? '.').join('');
}

/** Every solution of a small puzzle, each as one string of its cells. */
export function allSolutions({
  width,
  height,
  givens,
  distinctLines,
  signs = [],
  extraDisc,
}: Puzzle): string[] {
  const hasItsDiscs = (line: string) =>
    !extraDisc || line.replaceAll('0', '').length === Math.ceil(line.length / 2);
  const ways = (drawGrid(givens).match(new RegExp(`.{${width}}`, 'g')) ?? []).map(waysToFinish);
  const differ = (lines: string[]) => !distinctLines || new Set(lines).size === lines.length;
  const extend = (rows: string[]): string[] => {
    const columns = Array.from({ length: width }, (_, x) => rows.map((row) => row[x]).join(''));
    if (!differ(rows) || columns.some((column) => /000|111/.test(column))) return [];
    if (rows.length < height) return ways[rows.length].flatMap((row) => extend([...rows, row]));
    return differ(columns) &&
      columns.every((column) => waysToFinish(column).length) &&
      [...rows, ...columns].every(hasItsDiscs)
      ? [rows.join('')]
      : [];
  };
  return extend([]).filter((grid) =>
    signs.every(({ cells, same }) => (grid[cells[0]] === grid[cells[1]]) === same),
  );
}
