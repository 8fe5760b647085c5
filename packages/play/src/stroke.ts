/** A drag from one cell. It keeps to the row or column that it first heads along. */
export class Stroke {
  private along: 'row' | 'column' | undefined;

  constructor(
    readonly from: number,
    private readonly width: number,
  ) {}

  /** The cells from the start to the one that is level with `cell`. */
  reach(cell: number): number[] {
    const { from, width } = this;
    const right = (cell % width) - (from % width);
    const down = Math.floor(cell / width) - Math.floor(from / width);
    this.along ??= Math.abs(right) >= Math.abs(down) ? 'row' : 'column';
    const [distance, stride] = this.along === 'row' ? [right, 1] : [down, width];
    const step = Math.sign(distance) * stride;
    return Array.from({ length: Math.abs(distance) + 1 }, (_, index) => from + index * step);
  }
}
