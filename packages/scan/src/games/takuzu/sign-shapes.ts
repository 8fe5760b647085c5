// The drawn signs that an edge is matched against. In each, x runs across the edge's line and y along it.

/** A ×, an = with its bars across the line, one with its bars along the line, and a blot that is no sign. */
export const FORMS = ['cross', 'barsAcross', 'barsAlong', 'blot'] as const;
export type Form = (typeof FORMS)[number];

/** One drawing of a sign. */
export interface SignShape {
  form: Form;
  /** Its ink in reading order, less the mean, in a square of twice its size's `half`. */
  ink: Float32Array;
  /** The total of each column of `ink`. */
  columnTotals: Float32Array;
  energy: number;
}

/** The drawings of one size. */
export interface SignSize {
  /** Half the side of the square that they are matched in. It is tight, to leave out the rim of a chip. */
  half: number;
  shapes: SignShape[];
}

/** Half the width of a sign in pixels: from an eighth of a cell across to over a third. */
const REACHES = [2.8, 3.6, 4.6, 5.7, 7, 8.6];
/** How far from its middle a stroke fades out: some pixels of blur, and a share of the reach. */
const WEIGHTS = [
  { blur: 1.2, share: 0.12 },
  { blur: 1.7, share: 0.26 },
];
/** How far each bar of an = is from the middle, as a share of the reach. */
const BAR_OFFSETS = [0.36, 0.56];
/** How far the arms of a × go, as a share of the reach. They look as large as an = when they stop short. */
const ARM = 0.85;

/** The distance of a place from the nearest stroke. Every sign mirrors both ways, so x and y are above 0. */
type Strokes = (x: number, y: number) => number;

const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

function strokesOf(reach: number): [Form, Strokes][] {
  const cross: Strokes = (x, y) => {
    const along = Math.min((x + y) / 2, ARM * reach);
    return lengthOf(x - along, y - along);
  };
  const bars = BAR_OFFSETS.flatMap((offset): [Form, Strokes][] => {
    const across: Strokes = (x, y) => lengthOf(Math.max(0, x - ARM * reach), y - offset * reach);
    return [
      ['barsAcross', across],
      ['barsAlong', (x, y) => across(y, x)],
    ];
  });
  return [['cross', cross], ...bars, ['blot', (x, y) => Math.max(0, lengthOf(x, y) - 0.6 * reach)]];
}

function draw(form: Form, strokes: Strokes, fade: number, half: number): SignShape {
  const side = 2 * half;
  const drawn = Float32Array.from({ length: side * side }, (_, at) => {
    const away =
      strokes(Math.abs((at % side) + 0.5 - half), Math.abs(Math.floor(at / side) + 0.5 - half)) / fade;
    return away < 1 ? (1 - away * away) * (1 - away * away) : 0;
  });
  const mean = drawn.reduce((total, value) => total + value) / drawn.length;
  const ink = drawn.map((value) => value - mean);
  const columnTotals = new Float32Array(side);
  ink.forEach((value, at) => (columnTotals[at % side] += value));
  return { form, ink, columnTotals, energy: ink.reduce((total, value) => total + value * value, 0) };
}

let sizes: SignSize[] | undefined;

/** Every drawing, the smallest size first. They are drawn on first use. */
export function signSizes(): SignSize[] {
  return (sizes ??= REACHES.map((reach) => {
    const half = Math.round(reach + 1.3);
    const shapes = strokesOf(reach).flatMap(([form, strokes]) =>
      WEIGHTS.map(({ blur, share }) => draw(form, strokes, blur + share * reach, half)),
    );
    return { half, shapes };
  }));
}
