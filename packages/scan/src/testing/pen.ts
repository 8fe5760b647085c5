import type { SKRSContext2D } from '@napi-rs/canvas';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Stroke {
  colour: string;
  width: number;
  /** The lengths of a dash and of a gap. */
  dash?: [number, number];
  round?: boolean;
}

export interface Type {
  font: string;
  colour: string;
  /** The height of a capital. */
  height: number;
}

/** Typefaces differ in how much of their size a capital fills, so it is measured at this size. */
const MEASURED_SIZE = 100;

export function cellBox(column: number, row: number, inset = 0): Box {
  return grown({ left: column, top: row, width: 1, height: 1 }, -inset);
}

export function grown({ left, top, width, height }: Box, by: number): Box {
  return { left: left - by, top: top - by, width: width + 2 * by, height: height + 2 * by };
}

/** Draws on a canvas, with the side of a cell as the unit of length. */
export class Pen {
  private readonly capitals = new Map<string, number>();

  /**
   * @param cell The side of a cell in pixels.
   * @param crisp Whether lines lie on whole pixels, as a browser draws them.
   */
  constructor(
    private readonly context: SKRSContext2D,
    private readonly cell: number,
    private readonly crisp = false,
  ) {}

  /** The length of a pixel. */
  get pixel(): number {
    return 1 / this.cell;
  }

  /** The width that a line is really drawn with: none is thinner than a pixel. */
  drawnWidth(width: number): number {
    return Math.max(this.crisp ? Math.round(width * this.cell) : width * this.cell, 1) / this.cell;
  }

  /** Draws with the origin somewhere else. */
  moved(x: number, y: number, draw: () => void): void {
    this.context.save();
    this.context.translate(x * this.cell, y * this.cell);
    draw();
    this.context.restore();
  }

  fill(box: Box, colour: string, radius = 0): void {
    this.trace(box, radius);
    this.context.fillStyle = colour;
    this.context.fill();
  }

  outline(box: Box, stroke: Stroke, radius = 0): void {
    this.stroke(stroke, () => this.trace(box, radius));
  }

  line(x1: number, y1: number, x2: number, y2: number, stroke: Stroke): void {
    this.stroke(stroke, () => {
      this.context.beginPath();
      this.context.moveTo(x1 * this.cell, y1 * this.cell);
      this.context.lineTo(x2 * this.cell, y2 * this.cell);
    });
  }

  /** The lines between the cells of a board. */
  innerLines(columns: number, rows: number, stroke: Stroke): void {
    for (let column = 1; column < columns; column++) this.line(column, 0, column, rows, stroke);
    for (let row = 1; row < rows; row++) this.line(0, row, columns, row, stroke);
  }

  disc(x: number, y: number, radius: number, colour: string): void {
    this.fill(grown({ left: x, top: y, width: 0, height: 0 }, radius), colour, radius);
  }

  ring(x: number, y: number, radius: number, stroke: Stroke): void {
    this.context.beginPath();
    this.context.arc(x * this.cell, y * this.cell, radius * this.cell, 0, 2 * Math.PI);
    Object.assign(this.context, {
      strokeStyle: stroke.colour,
      lineWidth: Math.max(stroke.width * this.cell, 1),
    });
    this.context.stroke();
  }

  polygon(points: readonly (readonly [number, number])[], colour: string): void {
    this.context.beginPath();
    for (const [x, y] of points) this.context.lineTo(x * this.cell, y * this.cell);
    this.context.fillStyle = colour;
    this.context.fill();
  }

  /** `y` is the middle of a capital. */
  text(text: string, x: number, y: number, type: Type, align: 'center' | 'left' = 'center'): void {
    this.choose(type);
    Object.assign(this.context, { fillStyle: type.colour, textAlign: align });
    this.context.fillText(text, x * this.cell, (y + type.height / 2) * this.cell);
  }

  widthOf(text: string, type: Type): number {
    this.choose(type);
    return this.context.measureText(text).width / this.cell;
  }

  private choose({ font, height }: Type): void {
    let capital = this.capitals.get(font);
    if (capital === undefined) {
      this.context.font = `${MEASURED_SIZE}px "${font}"`;
      capital = this.context.measureText('H').actualBoundingBoxAscent / MEASURED_SIZE;
      this.capitals.set(font, capital);
    }
    this.context.font = `${((height * this.cell) / capital).toFixed(2)}px "${font}"`;
  }

  private trace({ left, top, width, height }: Box, radius: number): void {
    const { context, cell } = this;
    context.beginPath();
    context.roundRect(left * cell, top * cell, width * cell, height * cell, radius * cell);
  }

  private stroke({ colour, width, dash, round }: Stroke, trace: () => void): void {
    const { context, cell } = this;
    const pixels = this.drawnWidth(width) * cell;
    context.save();
    if (this.crisp && Math.round(pixels) % 2 === 1) context.translate(0.5, 0.5);
    context.strokeStyle = colour;
    context.lineWidth = pixels;
    context.lineCap = round ? 'round' : dash ? 'butt' : 'square';
    if (dash) context.setLineDash(dash.map((length) => Math.max(length * cell, 1)));
    trace();
    context.stroke();
    context.restore();
  }
}
