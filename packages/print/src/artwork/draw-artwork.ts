import { PuzzleError } from '@puzzles/grid';
import { boardWeights, HAIRLINE, type BoardLook } from '../board/look';
import { boardMargins, drawBoard } from '../board/draw-board';
import { styleOf } from '../games';
import { MESSAGES } from '../catalogues';
import { rounded, type Shape } from '../shape';
import { POINTS_PER_MM } from '../units';
import { drawHeading } from './heading';
import type { ArtworkSettings } from './options';
import { outlineText } from './outline-text';

/** One board, laid out for a file of its own. */
export interface Artwork {
  shapes: Shape[];
  width: number;
  height: number;
  name: string;
  description: string;
}

/** The side of a cell where no width is asked for. */
const USUAL_SIDE = 40;
const SMALLEST_SIDE_MM = 1;
/** The largest share of a cell that a border may take before it runs into the values. */
const HEAVIEST_BORDER = 0.3;
/** The coordinates' size as a share of a cell. Beside small cells it grows to a `legible` size in points, or `most`. */
const COORDINATES = { share: 0.34, legible: 6, most: 0.6 };
/** Unless it is cropped, a picture has a tenth of a cell of white around it. */
const CELLS_PER_PADDING = 10;
const SEARCH_PRECISION = 1e-9;

function lookAt(side: number, settings: ArtworkSettings): BoardLook {
  const { symbols, lineWeight, borderWeight, blackLines, hint } = settings;
  const thinnest = Math.min(HAIRLINE, lineWeight ?? HAIRLINE);
  const size = Math.max(side * COORDINATES.share, Math.min(COORDINATES.legible, side * COORDINATES.most));
  const coordinates = settings.coordinates ? { size } : undefined;
  return { symbols, lineWeight, borderWeight, thinnest, blackLines, hint, coordinates };
}

/** The room between the cells and each edge of the picture. */
function marginsAt(side: number, settings: ArtworkSettings): ReturnType<typeof boardMargins> {
  const margins = boardMargins(settings.puzzle, side, lookAt(side, settings));
  if (settings.cropped) return margins;
  // On a screen, whole pixels keep the lines sharp.
  const padded = (margin: number): number =>
    side / CELLS_PER_PADDING + (settings.widthMm ? margin : Math.ceil(margin));
  const { left, top, right, bottom } = margins;
  return { left: padded(left), top: padded(top), right: padded(right), bottom: padded(bottom) };
}

/** The width of the picture whose cells have this side, both in points. */
export function widthAt(side: number, settings: ArtworkSettings): number {
  const { left, right } = marginsAt(side, settings);
  return left + settings.puzzle.width * side + right;
}

/** The side of a cell that makes the picture this wide. No formula gives it, so it is found by halving. */
function sideFor(widthMm: number, settings: ArtworkSettings): number {
  const width = rounded(widthMm * POINTS_PER_MM);
  const narrowest = widthAt(SMALLEST_SIDE_MM * POINTS_PER_MM, settings);
  if (width < narrowest) {
    const least = Math.ceil(narrowest / POINTS_PER_MM);
    throw new PuzzleError(
      'BAD_OPTION',
      `widthMm must be at least ${least} for this board, not ${widthMm}: its cells would be under ${SMALLEST_SIDE_MM} mm.`,
    );
  }
  let [low, high] = [0, width];
  while (high - low > SEARCH_PRECISION) {
    const middle = (low + high) / 2;
    if (widthAt(middle, settings) < width) low = middle;
    else high = middle;
  }
  return low;
}

function checkWeights(side: number, settings: ArtworkSettings): void {
  if (boardWeights(side, lookAt(side, settings)).border <= side * HEAVIEST_BORDER) return;
  const name = settings.borderWeight ? 'borderWeight' : 'lineWeight';
  const cell = (side / POINTS_PER_MM).toFixed(1);
  throw new PuzzleError(
    'BAD_OPTION',
    `A ${name} of ${settings[name]} is too heavy for cells of ${cell} mm. Lower it, or raise widthMm.`,
  );
}

/** Lays out a board with what stands around it. A unit is a point, or a pixel in a picture for the screen. */
export function drawArtwork(settings: ArtworkSettings): Artwork {
  const { puzzle, grid, title, outlines, cropped, widthMm } = settings;
  const side = widthMm ? sideFor(widthMm, settings) : USUAL_SIDE;
  checkWeights(side, settings);
  const { left, top, bottom } = marginsAt(side, settings);
  const heading =
    title && !outlines && !cropped
      ? drawHeading(title, { x: left, y: bottom, width: puzzle.width * side, side })
      : { shapes: [], bottom };
  const y = heading.bottom + (top - bottom);
  const board = drawBoard(puzzle, grid, { x: left, y, side }, lookAt(side, settings));
  const style = styleOf(puzzle, settings.symbols);
  const messages = MESSAGES[settings.locale];
  return {
    shapes: [
      ...heading.shapes,
      ...board.map((shape) => (outlines && shape.kind === 'text' ? outlineText(shape) : shape)),
    ],
    width: rounded(widthAt(side, settings)),
    height: rounded(y + puzzle.height * side + bottom),
    name: title || `${style.name(messages)} ${puzzle.width}×${puzzle.height}`,
    description: style.description(messages),
  };
}
