/** The size of a rectangle, such as a page. */
export interface Size {
  width: number;
  height: number;
}

/** A rectangle by its top left corner. In every drawing, `y` grows downwards. */
export interface Box extends Size {
  x: number;
  y: number;
}

/** A straight line between two points. */
export type Segment = readonly [x1: number, y1: number, x2: number, y2: number];

/** The two weights of Inter, in which boards and packs are set. */
export type InterFace = 'regular' | 'semibold';

/** A weight of Inter, or a style of Literata, in which a book's headings and prose are set. */
export type Face = InterFace | 'serif' | 'italic';

/** Every face. */
export const FACES: readonly Face[] = ['regular', 'semibold', 'serif', 'italic'];

/** Whether a face is one of Inter's. */
export function isInter(face: Face): face is InterFace {
  return face === 'regular' || face === 'semibold';
}

/** A step along an outline: a move, a line, a cubic curve, or the close of a contour. Points are pairs of x and y. */
export type PathCommand = readonly [verb: 'M' | 'L' | 'C' | 'Z', ...coordinates: number[]];

/** A font's quadratic curve as the cubic one that PDF needs. Each point is its x and y. */
export function cubicCurve(start: number[], control: number[], end: number[]): PathCommand {
  return ['C', ...[...start, ...end].map((value, index) => (value + 2 * control[index % 2]) / 3), ...end];
}

/** Everything is drawn in greys, from 0 (black) to 1 (white), so a press needs only its black plate. */
export const GREY = { ink: 0, quiet: 0.33, line: 0.55, shade: 0.88, paper: 1 } as const;

/** One line of text. `y` is its baseline, and `anchor` says which part of it is at `x`. */
export interface Text {
  kind: 'text';
  text: string;
  x: number;
  y: number;
  size: number;
  face: Face;
  /** Extra space between letters, as a share of the size. */
  tracking?: number;
  anchor: 'start' | 'middle' | 'end';
  grey: number;
}

/** How much of a text's width lies before its `x`. */
export const ANCHOR_SHARE = { start: 0, middle: 0.5, end: 1 };

/** A part of a drawing, which the PDF and SVG writers each know how to paint. */
export type Shape =
  | Text
  | { kind: 'boxes'; boxes: readonly Box[]; grey: number }
  | { kind: 'outline'; path: readonly PathCommand[]; grey: number }
  // Lines have square ends, so two that meet make a full corner.
  | { kind: 'lines'; segments: readonly Segment[]; thickness: number; grey: number }
  // A black outline, filled with `grey`.
  | { kind: 'circle' | 'star'; x: number; y: number; radius: number; thickness: number; grey: number };

/** The right half of a star of radius 1, from its top. They are written out since sines differ between engines. */
const HALF_STAR = [
  [0, -1],
  [0.265, -0.364],
  [0.951, -0.309],
  [0.428, 0.139],
  [0.588, 0.809],
];

/** The inner corner between its two lower points. */
const STAR_BOTTOM = [0, 0.45];

/** The ten corners of a five-pointed star, clockwise from its top. */
export function starCorners({
  x,
  y,
  radius,
}: {
  x: number;
  y: number;
  radius: number;
}): [x: number, y: number][] {
  const left = HALF_STAR.slice(1)
    .reverse()
    .map(([across, down]) => [-across, down]);
  return [...HALF_STAR, STAR_BOTTOM, ...left].map(([across, down]) => [
    x + across * radius,
    y + down * radius,
  ]);
}

/** Text in regular black that starts at `x`, unless `style` says otherwise. */
export function text(
  content: string,
  style: Pick<Text, 'x' | 'y' | 'size'> & Partial<Pick<Text, 'face' | 'tracking' | 'anchor' | 'grey'>>,
): Text {
  const { x, y, size, face = 'regular', tracking, anchor = 'start', grey = GREY.ink } = style;
  return { kind: 'text', text: content, x, y, size, face, tracking, anchor, grey };
}

/** A coordinate without the decimals that no printer can show. */
export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

/** The runs of consecutive indexes below `length` for which `holds` is true. Each `end` is exclusive. */
export function runs(length: number, holds: (index: number) => boolean): [start: number, end: number][] {
  const found: [number, number][] = [];
  for (let index = 0; index < length; index++) {
    if (!holds(index)) continue;
    const last = found.at(-1);
    if (last?.[1] === index) last[1]++;
    else found.push([index, index + 1]);
  }
  return found;
}

/** Shapes, and the areas among them that open an address when clicked. */
export interface Drawing {
  shapes: Shape[];
  links: { box: Box; url: string }[];
}

/** A finished page, in points. */
export interface Page extends Drawing, Size {
  /** How many puzzles or solutions it shows. */
  cards: number;
}
