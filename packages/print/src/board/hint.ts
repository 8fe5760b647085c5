import type { Grid, Puzzle } from '@puzzles/games';
import type { Hint, Placement } from '@puzzles/hints';
import { boardWeights, centreOf, HAIRLINE, type BoardLook, type BoardPlace } from './look';
import { CAP_HEIGHT, DIGIT_WIDTH, type PuzzleStyle } from '../games/style';
import { GREY, text, type Box, type Segment, type Shape } from '../shape';

/** The area is darker than a shaded given, and light enough for digits on newsprint, where ink spreads. */
const TINT = { area: 0.84, hatching: 0.55 };
/**
 * Sizes as shares of a cell's side: a value inside a mark, a supposed value, the figure that numbers it, and limits.
 */
const SCALE = { marked: 0.9, supposed: 0.74, order: 0.24, largestOrder: 0.36, largestCandidate: 0.42 };
/** The marks' measures, as shares of a cell's side. A supposed value is shifted to make room for its number. */
const MARK = { thickness: 0.028, boxThickness: 0.045, reach: 0.45, supposedShift: 0.06 };
/** The focus's box is at least this many times as heavy as other marks. */
const BOX_CONTRAST = 1.3;
/** The length of a corner's arms, as a share of half the square's side. */
const CORNER_LENGTH = 0.42;
/** The gap between candidates, and the slash through a struck one, as shares of their size. */
const CANDIDATE = { gap: 0.22, slashReach: 0.36, slashThickness: 0.05 };

/** What a hint adds to a board. */
export interface HintDrawing {
  /** To paint before the lines. */
  under: Shape[];
  /** To paint after the lines. */
  over: Shape[];
  /** The cells whose values are in `over`, in place of the grid's. */
  drawn: ReadonlySet<number>;
}

/** The square in a cell that marks keep to, clear of the borders: its middle and half of its side. */
interface Inset {
  x: number;
  y: number;
  reach: number;
}

/** The sizes with which a hint's small figures are drawn. */
interface FigureSizes {
  side: number;
  thickness: number;
  thinnest: number;
  smallestType: number;
}

const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** Marks the square's corners. A side for which `closed` holds, given its direction from the middle, is drawn whole. */
function corners({ x, y, reach }: Inset, closed: (across: number, down: number) => boolean): Segment[] {
  return CORNERS.flatMap(([across, down]): Segment[] => {
    const [cornerX, cornerY] = [x + across * reach, y + down * reach];
    const [flat, upright] = [closed(0, down), closed(across, 0)].map(
      (whole) => reach * (whole ? 1 : CORNER_LENGTH),
    );
    return [
      [cornerX, cornerY, cornerX - across * flat, cornerY],
      [cornerX, cornerY, cornerX, cornerY - down * upright],
    ];
  });
}

function hatching({ x, y, reach }: Inset): Segment[] {
  return [0.5, 1, 1.5, 2].flatMap((step): Segment[] => {
    const along = (step - 1) * reach;
    const upper: Segment = [x - reach, y + along, x + along, y - reach];
    return step === 2 ? [upper] : [upper, [x + reach, y - along, x - along, y + reach]];
  });
}

function slash(x: number, y: number, reach: number): Segment {
  return [x - reach, y + reach, x + reach, y - reach];
}

function strokes(segments: Segment[], thickness: number, grey: number = GREY.ink): Shape[] {
  return segments.length === 0 ? [] : [{ kind: 'lines', segments, thickness, grey }];
}

/** A what-if's count of its steps, in the cell's corner. The supposition has a question mark. */
function drawOrder(order: number, { x, y, reach }: Inset, sizes: FigureSizes): Shape[] {
  const size = Math.max(sizes.smallestType, sizes.side * SCALE.order);
  if (size > sizes.side * SCALE.largestOrder) return [];
  const clear = order === 0 ? sizes.thickness * 1.4 : -sizes.thickness / 2;
  const place = { x: x - reach + clear, y: y - reach + clear + size * CAP_HEIGHT };
  if (order === 0) return [text('?', { ...place, size })];
  // The figure stands on white, or a dead end's hatching would run through it.
  const width = String(order).length * DIGIT_WIDTH * size + sizes.thickness;
  const backing = {
    x: place.x - sizes.thickness / 2,
    y: place.y - size * CAP_HEIGHT - sizes.thickness / 2,
    width,
    height: size * CAP_HEIGHT + 1.5 * sizes.thickness,
  };
  return [{ kind: 'boxes', boxes: [backing], grey: GREY.paper }, text(String(order), { ...place, size })];
}

/** Candidates in the middle of a cell, in as few rows as fit, or nothing if none do. */
function drawCandidates(
  candidates: readonly { value: number; struck: boolean }[],
  { x, y, reach }: Inset,
  sizes: FigureSizes,
): Shape[] {
  const columns = Math.ceil(Math.sqrt(candidates.length));
  const rows = Math.ceil(candidates.length / columns);
  const pitch = { across: DIGIT_WIDTH + CANDIDATE.gap, down: CAP_HEIGHT + CANDIDATE.gap };
  const largest = (2 * (reach - sizes.thickness)) / Math.max(columns * pitch.across, rows * pitch.down);
  if (largest < sizes.smallestType) return [];
  const size = Math.max(sizes.smallestType, Math.min(largest, sizes.side * SCALE.largestCandidate));
  return candidates.flatMap(({ value, struck }, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, candidates.length - row * columns);
    const middleX = x + ((index % columns) - (inRow - 1) / 2) * pitch.across * size;
    const middleY = y + (row - (rows - 1) / 2) * pitch.down * size;
    return [
      text(String(value), { x: middleX, y: middleY + (size * CAP_HEIGHT) / 2, size, anchor: 'middle' }),
      ...strokes(
        struck ? [slash(middleX, middleY, size * CANDIDATE.slashReach)] : [],
        Math.max(sizes.thinnest, size * CANDIDATE.slashThickness),
      ),
    ];
  });
}

/** The candidates that a hint strikes or puts back, by cell, each once and in order. */
function candidatesOf(hint: Hint): Map<number, { value: number; struck: boolean }[]> {
  const cells = new Map<number, Map<number, boolean>>();
  const add = (placements: readonly Placement[], struck: boolean): void => {
    for (const { cell, value } of placements)
      cells.set(cell, (cells.get(cell) ?? new Map<number, boolean>()).set(value, struck));
  };
  add(hint.restore, false);
  add([...hint.eliminate, ...(hint.chainStrikes ?? [])], true);
  return new Map(
    [...cells].map(([cell, values]) => [
      cell,
      [...values].sort(([one], [other]) => one - other).map(([value, struck]) => ({ value, struck })),
    ]),
  );
}

/**
 * Marks a board so that each role has a shape of its own: a tint for the area, corners for the evidence, a box for
 * the focus and hatching for a dead end. As on screen, a what-if shows its supposition and chain, and no area.
 */
export function drawHint(
  hint: Hint,
  { puzzle, grid, style }: { puzzle: Puzzle; grid: Grid; style: PuzzleStyle },
  place: BoardPlace,
  look: BoardLook,
): HintDrawing {
  const { side } = place;
  const thinnest = Math.max(HAIRLINE, look.thinnest ?? 0);
  const thickness = Math.max(thinnest, side * MARK.thickness);
  const boxThickness = Math.max(thickness * BOX_CONTRAST, side * MARK.boxThickness);
  const sizes = { side, thickness, thinnest, smallestType: look.smallestType ?? 0 };
  const reach = side * MARK.reach - boardWeights(side, look).border / 2 - boxThickness / 2;
  const inset = (cell: number): Inset => ({ ...centreOf(cell, puzzle.width, place), reach });
  const square = (cell: number): Box => {
    const { x, y } = inset(cell);
    return { x: x - side / 2, y: y - side / 2, width: side, height: side };
  };

  const steps = hint.suppose ? [hint.suppose, ...hint.chain] : [];
  const placed = hint.suppose ? [] : hint.place;
  const drawn = new Set([...steps, ...placed].map(({ cell }) => cell));
  const value = ({ cell, value: shown }: Placement, scale: number, shift = 0): Shape => {
    const { x, y } = inset(cell);
    return style.drawValue(shown, { x: x + shift, y: y + shift, side: side * scale, given: false }, look);
  };
  const hasSign = (cell: number, neighbour: number): boolean =>
    style.signs.some(({ cells }) => cells.includes(cell) && cells.includes(neighbour));
  const evidence = hint.evidence.filter((cell) => !drawn.has(cell));
  const deadEnd = hint.deadEnd.map(inset).flatMap(hatching);
  const wrong = hint.kind === 'mistake' ? hint.focus : [];
  return {
    drawn,
    under: [
      { kind: 'boxes', boxes: hint.suppose ? [] : hint.area.map(square), grey: TINT.area },
      // Black hatching is thinner, so that a value on it stays legible.
      ...(look.blackLines
        ? strokes(deadEnd, Math.max(thinnest, thickness / 2))
        : strokes(deadEnd, thickness, TINT.hatching)),
    ],
    over: [
      ...strokes(
        evidence.flatMap((cell) => corners(inset(cell), () => false)),
        thickness,
      ),
      ...strokes(
        hint.focus.flatMap((cell) =>
          corners(inset(cell), (across, down) => !hasSign(cell, cell + across + down * puzzle.width)),
        ),
        boxThickness,
      ),
      ...placed.map((placement) => value(placement, SCALE.marked)),
      ...steps.flatMap((step, order) => [
        ...drawOrder(order, inset(step.cell), sizes),
        value(step, SCALE.supposed, side * MARK.supposedShift),
      ]),
      ...[...candidatesOf(hint)]
        .filter(([cell]) => grid[cell] === null && !drawn.has(cell))
        .flatMap(([cell, candidates]) => drawCandidates(candidates, inset(cell), sizes)),
      ...strokes(
        wrong.map(inset).map(({ x, y }) => slash(x, y, reach - boxThickness / 2)),
        thickness,
      ),
    ],
  };
}
