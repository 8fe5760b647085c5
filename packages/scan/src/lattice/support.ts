// Judging a block of cells by the lines that show in and around it.
import { ascending } from '../statistics';
import { AXES, hasBoardSize, innerSidesOf, lengthOf, linesOf, MOST_CELLS, moved, BOUNDARIES } from './block';
import { sidesMeetingBoundary, sidesOnBoundary, type Block, type Boundary } from './block';
import type { Survey } from './survey';

/** A row or column with at least this much support belongs to the board. */
export const ENOUGH_SUPPORT = 0.55;
/** A board that shows more than this share of its inner sides is taken to be drawn with all of them. */
export const MOST_LINES = 0.68;
/** A line is whole if more than this share of it shows. */
export const WHOLE_LINE = 0.85;
/** Even a Suguru with large regions has a border on this share of its inner sides. */
const FEWEST_LINES = 0.3;
/** Up to this share of the lines may seem to cross the space between two boards, by chance. */
const GAP = 0.15;
/** Before anything is seen, a board is expected to show this share of its lines. That counts as so many sides. */
const EXPECTED = { share: 0.7, sides: 2 };
/** A row's lines are compared with at least this share, or a few stray ones would be enough beside a faint board. */
const LEAST_USUAL_SHARE = 0.4;
/** The share of its support that a row keeps without an outline, and what it gains with one on all three sides. */
const OUTLINE = { without: 0.7, closed: 0.6 };
/** Cells are halves if every second line shows less than this share as much as the others. */
const HALF_CELLS = 0.3;
/** A line is absent if it shows at most this share as much as the best. A board lacks at most one line in so many. */
const ABSENT = { share: 0.15, oneIn: 3 };

/** The share of a block's inner sides that show a line. It is about half in a Suguru that shows only its borders. */
export function usualShare(survey: Survey, block: Block): number {
  const inner = innerSidesOf(block);
  const shown = survey.shareShown(inner) * inner.length;
  return (shown + EXPECTED.share * EXPECTED.sides) / (inner.length + EXPECTED.sides);
}

/** How well a block's outermost row or column continues its lines. It is 1 if as well as the other rows do. */
export function supportOf(survey: Survey, block: Block, boundary: Boundary, usual: number): number {
  const outer = sidesOnBoundary(block, boundary);
  if (!survey.areInPicture(outer)) return 0;
  const across = sidesMeetingBoundary(block, boundary);
  const continued = survey.shareShown(across) / Math.max(usual, LEAST_USUAL_SHARE);
  const outline = survey.shareShown(outer);
  const ends = survey.shareShown([across[0], across[across.length - 1]]);
  const kept = Math.min(1, OUTLINE.without + ((1 - OUTLINE.without) * outline) / usual);
  return continued * kept + OUTLINE.closed * outline * ends * (1 - usual);
}

/** Whether a block's lines go on beyond a boundary, as they do where the picture's edge cuts a board off. */
export function mayGoOn(survey: Survey, block: Block): boolean {
  const usual = Math.max(usualShare(survey, block), LEAST_USUAL_SHARE);
  return BOUNDARIES.some(
    (boundary) =>
      survey.shareShown(sidesMeetingBoundary(moved(block, boundary, 1), boundary)) > ENOUGH_SUPPORT * usual,
  );
}

/**
 * A block may span two boards and the space between them. If no line crosses one of its rows or columns, this gives
 * the larger part beside that gap.
 */
export function besideGap(survey: Survey, block: Block): Block | null {
  if (!hasBoardSize(block)) return null;
  for (let depth = 1; depth < MOST_CELLS / 2; depth++) {
    for (const boundary of BOUNDARIES.filter(({ axis }) => 2 * depth < lengthOf(block, axis))) {
      const across = sidesMeetingBoundary(moved(block, boundary, -depth), boundary);
      if (survey.shareShown(across) < GAP) return moved(block, boundary, -depth - 1);
    }
  }
  return null;
}

/** Whether a block is drawn as a board is: with most of its lines, or else with its outline and a Suguru's borders. */
export function looksLikeBoard(survey: Survey, block: Block): boolean {
  const share = usualShare(survey, block);
  const outline = BOUNDARIES.map((boundary) => survey.shareMarked(sidesOnBoundary(block, boundary))).sort(
    ascending,
  );
  // A tight crop may cut the outline off on two sides, so only the two clearest have to be whole.
  return (
    (share > MOST_LINES || (share > FEWEST_LINES && outline[2] > WHOLE_LINE)) &&
    survey.isRegular &&
    !besideGap(survey, block) &&
    hasWholeCells(survey, block)
  );
}

/** Whether a block's cells are the board's own. If they are parts of larger cells, many lines are weak or absent. */
function hasWholeCells(survey: Survey, block: Block): boolean {
  const inner = AXES.map((axis) => linesOf(block, axis).slice(1, -1));
  const everySecond = inner.map((lines) =>
    [0, 1].map((parity) => survey.shareShown(lines.filter((_, line) => line % 2 === parity).flat())),
  );
  if (everySecond.every(([even, odd]) => Math.min(even, odd) < HALF_CELLS * Math.max(even, odd)))
    return false;
  return inner.every((lines) => {
    const shares = lines.map((sides) => survey.shareShown(sides));
    const best = Math.max(...shares);
    return shares.filter((share) => share <= ABSENT.share * best).length <= shares.length / ABSENT.oneIn;
  });
}
