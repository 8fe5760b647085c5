/** The cells of a row or column, in order. @internal */
export function cellsOfLine(
  { width, height }: { width: number; height: number },
  { direction, index }: { direction: 'row' | 'column'; index: number },
): number[] {
  return direction === 'row'
    ? Array.from({ length: width }, (_, column) => index * width + column)
    : Array.from({ length: height }, (_, row) => row * width + index);
}
