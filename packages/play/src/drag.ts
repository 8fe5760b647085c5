/** A drag from one cell. It stays in the row or column along which it first moves. */
export class Drag {
  private along: 'row' | 'column' | undefined;

  constructor(
    readonly from: number,
    private readonly width: number,
  ) {}

  /** The cells of that row or column, from the start as far as the pointer at `cell` has come. */
  cellsTo(cell: number): number[] {
    const { from, width } = this;
    const right = (cell % width) - (from % width);
    const down = Math.floor(cell / width) - Math.floor(from / width);
    this.along ??= Math.abs(right) >= Math.abs(down) ? 'row' : 'column';
    const [distance, stride] = this.along === 'row' ? [right, 1] : [down, width];
    const step = Math.sign(distance) * stride;
    return Array.from({ length: Math.abs(distance) + 1 }, (_, index) => from + index * step);
  }
}
