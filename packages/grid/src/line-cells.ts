/** The cells of a row or column, in order. @internal */
export function cellsOfLine(
  { width, height }: { width: number; height: number },
  { direction, index }: { direction: 'row' | 'column'; index: number },
): number[] {
  const cells: number[] = [];
  if (direction === 'row') for (let x = 0; x < width; x++) cells.push(index * width + x);
  else for (let y = 0; y < height; y++) cells.push(y * width + index);
  return cells;
}
