import { CELL, cornerOfCell, type FlatBoard } from '../flat-board';
import { quantile } from '../statistics';
import { bandGap, medianColour, type Colour } from '../image/colour';

/** Where each side of a cell is looked at, in pixels from its start. These stay clear of the crossings. */
const STRETCHES = [10, 19, 29, 38];
/** A stretch is sampled at these uneven steps along it, so that they cannot all fall between dots. */
const ALONG = [-3, -2, 0, 3];
/** A line lies within this many pixels of where the lattice has it. */
const REACH = 6;
/** Added to a brightness before dividing by it, so that noise on black is no line. */
const DARKEST = 24;
/** This quantile of the stretches is a thin line's, even if a part of the board is covered. */
const THIN_QUANTILE = 0.2;
/** If thin lines have less contrast than this, the board has none that could be missed. */
const FAINTEST_LINE = 0.05;
/** A line is hidden where it has less than this share of a thin line's contrast. A given is lost at about the same. */
const HIDDEN = 0.35;
/** Fewer hidden stretches than this around a cell are a flaw in a faint line, or the ground of a sign. */
const LEAST_HIDDEN = 3;
/** Colours that differ by more than this, out of 255, are not one paper in one light. */
const OTHER_COLOUR = 16;
/** Where a given would be, in pixels from a cell's corner, both across and down. */
const MIDDLE = [15, 21, 27, 33];
/** A cover may hide a given if it takes this share of the cell's middle. */
const HIDING = 0.3;
/** A cell's corners are sampled this far in, which is inside the heaviest lines. */
const INSET = 9;

/** A short piece of a cell's side. */
interface Stretch {
  /** The index of the pixel at its middle. */
  at: number;
  /** How much the picture changes across it, whether by a line, a gap or another tint. */
  contrast: number;
}

function colourAt({ red, green, blue }: FlatBoard, at: number): Colour {
  return [red[at], green[at], blue[at]];
}

function stretchesOf({ light }: FlatBoard, start: number, along: number, across: number): Stretch[] {
  return STRETCHES.map((place) => {
    const at = start + place * along;
    let darkest = 255;
    let lightest = 0;
    for (let step = -REACH; step < REACH; step++) {
      let total = 0;
      for (let index = 0; index < ALONG.length; index++)
        total += light[at + step * across + ALONG[index] * along];
      darkest = Math.min(darkest, total / ALONG.length);
      lightest = Math.max(lightest, total / ALONG.length);
    }
    return { at, contrast: (lightest - darkest) / (lightest + DARKEST) };
  });
}

/** The stretches of a cell's four sides. */
function outlineOf(board: FlatBoard, cell: number): Stretch[] {
  const { width } = board;
  const origin = cornerOfCell(board, cell);
  return [
    ...stretchesOf(board, origin, 1, width),
    ...stretchesOf(board, origin + CELL * width, 1, width),
    ...stretchesOf(board, origin, width, 1),
    ...stretchesOf(board, origin + CELL, width, 1),
  ];
}

/** The colours at each pair of these distances from a cell's corner. */
function coloursIn(board: FlatBoard, cell: number, places: readonly number[]): Colour[] {
  const origin = cornerOfCell(board, cell);
  return places.flatMap((y) => places.map((x) => colourAt(board, origin + y * board.width + x)));
}

/** The sets of cells that hidden stretches join. */
function groupsOf(hidden: readonly (readonly number[])[], columns: number): Set<number>[] {
  const groups: Set<number>[] = [];
  hidden.forEach((own, first) => {
    if (own.length === 0 || groups.some((group) => group.has(first))) return;
    const group = new Set([first]);
    for (const cell of group) {
      for (const next of [cell - columns, cell - 1, cell + 1, cell + columns]) {
        if (hidden[next]?.some((at) => hidden[cell].includes(at))) group.add(next);
      }
    }
    groups.push(group);
  });
  return groups;
}

/**
 * The cells in which a thumb, a button or glare may hide a given. Such a thing hides the board's lines too,
 * which a shadow does not, and it does not keep to whole cells, as a highlight does.
 */
export function coveredCells(board: FlatBoard, grounds: readonly Colour[]): Set<number> {
  const outlines = grounds.map((_, cell) => outlineOf(board, cell));
  const thin = quantile(
    outlines.flatMap((outline) => outline.map(({ contrast }) => contrast)),
    THIN_QUANTILE,
  );
  if (thin < FAINTEST_LINE) return new Set();
  const hidden = outlines.map((outline) =>
    outline.filter(({ contrast }) => contrast < HIDDEN * thin).map(({ at }) => at),
  );
  const paper = medianColour(grounds);

  const isTinted = (cell: number): boolean =>
    bandGap(grounds[cell], paper) > OTHER_COLOUR / 2 &&
    coloursIn(board, cell, [INSET, CELL - 1 - INSET]).filter(
      (corner) => bandGap(corner, grounds[cell]) > OTHER_COLOUR / 2,
    ).length === 0;
  const isCovered = (cell: number): boolean => {
    if (hidden[cell].length < LEAST_HIDDEN) return false;
    const cover = medianColour(hidden[cell].map((at) => colourAt(board, at)));
    // Glare on white paper has no colour of its own, and shows only by the lines that are gone.
    if (bandGap(cover, paper) <= OTHER_COLOUR) return 2 * hidden[cell].length > outlines[cell].length;
    const middle = coloursIn(board, cell, MIDDLE);
    const under = middle.filter((colour) => 2 * bandGap(colour, cover) < bandGap(colour, paper));
    return under.length >= HIDING * middle.length;
  };
  return new Set(
    groupsOf(hidden, board.columns).flatMap(([...cells]) =>
      cells.every(isTinted) ? [] : cells.filter(isCovered),
    ),
  );
}
