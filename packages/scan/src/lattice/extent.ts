import {
  AXES,
  FEWEST_CELLS,
  hasBoardSize,
  innerSidesOf,
  lengthOf,
  linesOf,
  MOST_CELLS,
  moved,
  otherAxis,
  RIMS,
} from './block';
import { sidesMeetingRim, sidesOnRim, type Axis, type Block, type Rim, type Side } from './block';
import type { Survey } from './survey';

/** A row or column belongs to the board from this support on. */
const ENOUGH_SUPPORT = 0.55;
/** A board that shows a larger share of its inner sides is drawn with all of them, and a line is whole from the next. */
const MOST_LINES = 0.68;
const WHOLE_LINE = 0.85;
/** Even a Suguru with large regions has a border on this share of its inner sides. */
const FEWEST_LINES = 0.3;
/** The share of lines that chance puts across the space between two boards. */
const GAP = 0.15;
/** One with less support than this is never tried as part of the board, and one with more never without. */
const DEBATABLE = { least: 0.3, most: 0.85 };

/**
 * Adds rows and columns to a block for as long as they carry on its lines, the clearest first. So the sheet
 * is bent by the board alone, and what stands around it is judged last, when most is known.
 */
export function grown(survey: Survey, seed: Block): Block {
  const block = extended(survey, seed);
  const part = besideGap(survey, block);
  return trimmed(survey, part ? extended(survey, part) : block);
}

function extended(survey: Survey, start: Block): Block {
  let block = start;
  // The second fit weighs each line by its distance from the first fit, not from the seed's rough guess.
  survey.adopt(block);
  survey.adopt(block);
  for (;;) {
    const usual = usualShare(survey, block);
    const steps = RIMS.filter(({ axis }) => mayLengthen(block, axis)).map((rim) => {
      const larger = moved(block, rim, 1);
      survey.refresh([...sidesMeetingRim(larger, rim), ...sidesOnRim(larger, rim)]);
      const support = supportOf(survey, larger, rim, usual) * urgeToGoOn(survey, block, rim);
      // Of two as clear, the one that keeps the block square pins the sheet down better.
      const appeal = Math.min(support, 1) + 0.3 * survey.shareShown(sidesOnRim(larger, rim));
      return { larger, support, appeal: appeal - 0.02 * lengthOf(block, rim.axis) };
    });
    const [best] = steps
      .filter(({ support }) => support >= ENOUGH_SUPPORT)
      .sort((a, b) => b.appeal - a.appeal);
    if (!best) return block;
    block = best.larger;
    survey.adopt(block);
  }
}

/** A line of text can pass for one long row, which is not worth following. */
function mayLengthen(block: Block, axis: Axis): boolean {
  const breadth = lengthOf(block, otherAxis(axis));
  return lengthOf(block, axis) < (breadth < FEWEST_CELLS ? FEWEST_CELLS + breadth : MOST_CELLS);
}

/** The space between two boards can pass for a seed. If no line crosses a row or column, this is the larger part beside it. */
function besideGap(survey: Survey, block: Block): Block | null {
  if (!hasBoardSize(block)) return null;
  for (let depth = 1; depth < MOST_CELLS / 2; depth++) {
    for (const rim of RIMS.filter(({ axis }) => 2 * depth < lengthOf(block, axis))) {
      const across = sidesMeetingRim(moved(block, rim, -depth), rim);
      if (survey.shareShown(across) < GAP) return moved(block, rim, -depth - 1);
    }
  }
  return null;
}

/** Takes off outer rows and columns that passed while the block was small, and do not now. */
function trimmed(survey: Survey, block: Block): Block {
  if (!hasBoardSize(block)) return block;
  const usual = usualShare(survey, block);
  const weak = RIMS.find((rim) => {
    // Where only borders show, a true row may have few lines, but it closes the outline.
    const closes = usual < MOST_LINES && survey.shareMarked(sidesOnRim(block, rim)) > WHOLE_LINE;
    const urge = closes ? urgeToGoOn(survey, moved(block, rim, -1), rim) : 1;
    return supportOf(survey, block, rim, usual) * urge < ENOUGH_SUPPORT;
  });
  if (!weak) return block;
  const smaller = moved(block, weak, -1);
  survey.adopt(smaller);
  return trimmed(survey, smaller);
}

/** The share of a block's inner sides that show a line. It is about half in a Suguru that shows only its borders. */
export function usualShare(survey: Survey, block: Block): number {
  const inner = innerSidesOf(block);
  // Until more is seen, a board is taken to show most of its lines.
  return (survey.shareShown(inner) * inner.length + 0.7 * 2) / (inner.length + 2);
}

/** How well a block's outermost row or column carries on its lines: 1 if as well as the rest do. */
function supportOf(survey: Survey, block: Block, rim: Rim, usual: number): number {
  const outer = sidesOnRim(block, rim);
  if (!survey.areInPicture(outer)) return 0;
  const across = sidesMeetingRim(block, rim);
  const carriedOn = survey.shareShown(across) / Math.max(usual, 0.4);
  const outline = survey.shareShown(outer);
  const ends = survey.shareShown([across[0], across[across.length - 1]]);
  // A board seldom goes on where no outline follows, and mostly does where one closes the row on all three sides.
  return carriedOn * Math.min(1, 0.7 + (0.3 * outline) / usual) + 0.6 * outline * ends * (1 - usual);
}

/** A board does not end where it has no outline, so a row beyond such a rim needs less support. */
function urgeToGoOn(survey: Survey, block: Block, rim: Rim): number {
  return 2 - survey.shareMarked(sidesOnRim(block, rim));
}

/** The blocks to try if the likeliest holds no puzzle: a keypad may pass for a row, and a row may be faint. */
export function nearbyBlocks(survey: Survey, block: Block): Block[] {
  const usual = usualShare(survey, block);
  const withoutHeadings = headingCorners(survey, block).map(([side, end]) =>
    moved(moved(block, side, -1), end, -1),
  );
  const withOneMoved = RIMS.flatMap((rim) => [
    { other: moved(block, rim, -1), odds: DEBATABLE.most - supportOf(survey, block, rim, usual) },
    {
      other: moved(block, rim, 1),
      odds: supportOf(survey, moved(block, rim, 1), rim, usual) - DEBATABLE.least,
    },
  ])
    .filter(({ odds }) => odds > 0)
    .sort((a, b) => b.odds - a.odds)
    .map(({ other }) => other);
  return [...withoutHeadings, ...withOneMoved].filter(hasBoardSize);
}

/** The pairs of rims that meet in a corner with no outline, as a row and a column of boxed headings do. */
function headingCorners(survey: Survey, block: Block): [Rim, Rim][] {
  const endOf = (rim: Rim, { end }: Rim): Side =>
    sidesOnRim(block, rim)[end * (lengthOf(block, otherAxis(rim.axis)) - 1)];
  return RIMS.slice(0, 2)
    .flatMap((side) => RIMS.slice(2).map((end): [Rim, Rim] => [side, end]))
    .filter(([side, end]) => survey.shareMarked([endOf(side, end), endOf(end, side)]) === 0);
}

/** Whether a block's lines go on beyond a rim, as they do where the picture's edge cuts a board off. */
export function mayGoOn(survey: Survey, block: Block): boolean {
  const usual = Math.max(usualShare(survey, block), 0.4);
  return RIMS.some(
    (rim) => survey.shareShown(sidesMeetingRim(moved(block, rim, 1), rim)) > ENOUGH_SUPPORT * usual,
  );
}

/** Whether a block is drawn as a board is: with most of its lines, or else with its outline and a Suguru's borders. */
export function looksLikeBoard(survey: Survey, block: Block): boolean {
  const share = usualShare(survey, block);
  const outline = RIMS.map((rim) => survey.shareMarked(sidesOnRim(block, rim))).sort((a, b) => a - b);
  // A tight crop may take the outline off, and seldom on more than two sides.
  return (
    (share > MOST_LINES || (share > FEWEST_LINES && outline[2] > WHOLE_LINE)) &&
    survey.isRegular &&
    !besideGap(survey, block) &&
    hasWholeCells(survey, block)
  );
}

/** Whether a block's cells are whole ones. If they are only parts, many lines never show, or every second one seldom. */
function hasWholeCells(survey: Survey, block: Block): boolean {
  const inner = AXES.map((axis) => linesOf(block, axis).slice(1, -1));
  const everySecond = inner.map((lines) =>
    [0, 1].map((parity) => survey.shareShown(lines.filter((_, line) => line % 2 === parity).flat())),
  );
  if (everySecond.every(([even, odd]) => Math.min(even, odd) < 0.3 * Math.max(even, odd))) return false;
  return inner.every((lines) => {
    const shares = lines.map((sides) => survey.shareShown(sides));
    const best = Math.max(...shares);
    return shares.filter((share) => share <= 0.15 * best).length <= shares.length / 3;
  });
}
