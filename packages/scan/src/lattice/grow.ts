// Finding how far a board reaches, by adding rows and columns to a block and taking them off.
import { FEWEST_CELLS, hasBoardSize, lengthOf, MOST_CELLS, moved, otherAxis, BOUNDARIES } from './block';
import {
  sidesMeetingBoundary,
  sidesOnBoundary,
  type Axis,
  type Block,
  type Boundary,
  type Side,
} from './block';
import { besideGap, ENOUGH_SUPPORT, MOST_LINES, supportOf, usualShare, WHOLE_LINE } from './support';
import type { Survey } from './survey';

/** Which row is added first: besides its support, its outline counts for it, and each cell of length against. */
const PRIORITY = { outline: 0.3, length: 0.02 };
/** A row with support between these may or may not be the board's, so the board is tried both ways. */
const DEBATABLE = { least: 0.3, most: 0.85 };

/**
 * Adds rows and columns to a block for as long as they continue its lines, the clearest first. In that order the
 * sheet is fitted to the board alone, and whatever stands around the board is judged last, when most is known.
 */
export function grown(survey: Survey, start: Block): Block {
  const block = extended(survey, start);
  const part = besideGap(survey, block);
  return trimmed(survey, part ? extended(survey, part) : block);
}

function extended(survey: Survey, start: Block): Block {
  let block = start;
  // The second fit weighs each line by its distance from the first fit, not from the start cell's rough guess.
  survey.fitTo(block);
  survey.fitTo(block);
  for (;;) {
    const usual = usualShare(survey, block);
    const steps = BOUNDARIES.filter(({ axis }) => mayLengthen(block, axis)).map((boundary) => {
      const larger = moved(block, boundary, 1);
      survey.refresh([...sidesMeetingBoundary(larger, boundary), ...sidesOnBoundary(larger, boundary)]);
      const support =
        supportOf(survey, larger, boundary, usual) * missingOutlineFactor(survey, block, boundary);
      const clearness =
        Math.min(support, 1) + PRIORITY.outline * survey.shareShown(sidesOnBoundary(larger, boundary));
      // The shorter side grows first, since a square block fixes the sheet's shape better than a long one.
      return { larger, support, priority: clearness - PRIORITY.length * lengthOf(block, boundary.axis) };
    });
    const [best] = steps
      .filter(({ support }) => support >= ENOUGH_SUPPORT)
      .sort((a, b) => b.priority - a.priority);
    if (!best) return block;
    block = best.larger;
    survey.fitTo(block);
  }
}

/** A narrow block may not grow long, since a line of text can look like one long row of cells. */
function mayLengthen(block: Block, axis: Axis): boolean {
  const breadth = lengthOf(block, otherAxis(axis));
  return lengthOf(block, axis) < (breadth < FEWEST_CELLS ? FEWEST_CELLS + breadth : MOST_CELLS);
}

/** A board seldom ends without an outline, so the support of a row beyond a missing one counts up to double. */
function missingOutlineFactor(survey: Survey, block: Block, boundary: Boundary): number {
  return 2 - survey.shareMarked(sidesOnBoundary(block, boundary));
}

/** Takes off outer rows and columns that had enough support while the block was small, and have too little now. */
function trimmed(survey: Survey, block: Block): Block {
  if (!hasBoardSize(block)) return block;
  const usual = usualShare(survey, block);
  const weak = BOUNDARIES.find((boundary) => {
    // Where only borders show, a true row may have few lines, but it closes the outline.
    const closes = usual < MOST_LINES && survey.shareMarked(sidesOnBoundary(block, boundary)) > WHOLE_LINE;
    const factor = closes ? missingOutlineFactor(survey, moved(block, boundary, -1), boundary) : 1;
    return supportOf(survey, block, boundary, usual) * factor < ENOUGH_SUPPORT;
  });
  if (!weak) return block;
  const smaller = moved(block, weak, -1);
  survey.fitTo(smaller);
  return trimmed(survey, smaller);
}

/** The blocks to try if the likeliest holds no puzzle, since a keypad may look like a row, and a row may be faint. */
export function nearbyBlocks(survey: Survey, block: Block): Block[] {
  const usual = usualShare(survey, block);
  const withoutHeadings = headingCorners(survey, block).map(([side, end]) =>
    moved(moved(block, side, -1), end, -1),
  );
  const withOneMoved = BOUNDARIES.flatMap((boundary) => [
    { other: moved(block, boundary, -1), odds: DEBATABLE.most - supportOf(survey, block, boundary, usual) },
    {
      other: moved(block, boundary, 1),
      odds: supportOf(survey, moved(block, boundary, 1), boundary, usual) - DEBATABLE.least,
    },
  ])
    .filter(({ odds }) => odds > 0)
    .sort((a, b) => b.odds - a.odds)
    .map(({ other }) => other);
  return [...withoutHeadings, ...withOneMoved].filter(hasBoardSize);
}

/** The pairs of boundaries that meet in a corner with no outline, as a row and a column of boxed headings do. */
function headingCorners(survey: Survey, block: Block): [Boundary, Boundary][] {
  const endOf = (boundary: Boundary, { end }: Boundary): Side =>
    sidesOnBoundary(block, boundary)[end * (lengthOf(block, otherAxis(boundary.axis)) - 1)];
  return BOUNDARIES.slice(0, 2)
    .flatMap((side) => BOUNDARIES.slice(2).map((end): [Boundary, Boundary] => [side, end]))
    .filter(([side, end]) => survey.shareMarked([endOf(side, end), endOf(end, side)]) === 0);
}
