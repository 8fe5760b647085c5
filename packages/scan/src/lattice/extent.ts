import type { Axis } from './sheet';
import { MOST_CELLS, type Block, type Look, type Survey } from './survey';

/** What each look of a side says for its being inside a board, and for its being on the outline. */
interface Drawing {
  inside: Record<Look, number>;
  outline: Record<Look, number>;
}

/** Most boards show every line. Some Suguru show only their borders, which are about half of the sides. */
const DRAWINGS: readonly Drawing[] = [
  {
    inside: { line: 2.2, blank: -3.4, rim: -3.4, beyond: -9 },
    outline: { line: 2.2, blank: -1.2, rim: 0, beyond: -9 },
  },
  {
    inside: { line: 1.5, blank: -0.7, rim: -0.7, beyond: -9 },
    outline: { line: 2, blank: -3, rim: 0, beyond: -9 },
  },
];

/** The block around the seed that looks most like a whole board. */
export function likeliestBlock(survey: Survey): Block {
  const reach = survey.reach();
  const looks = looksIn(survey, reach);
  const [[left, right], [top, bottom]] = reach;
  let best = { score: -Infinity, block: survey.start };
  for (const { inside, outline } of DRAWINGS) {
    const [insideUp, insideLevel] = looks.map((lines) => summed(lines, inside));
    const [outlineUp, outlineLevel] = looks.map((lines) => summed(lines, outline));
    for (let l = 0; l <= -left; l++) {
      for (let r = 1 - left; r <= Math.min(right - left, l + MOST_CELLS); r++) {
        for (let t = 0; t <= -top; t++) {
          for (let b = 1 - top; b <= Math.min(bottom - top, t + MOST_CELLS); b++) {
            const score =
              insideUp(l + 1, r, t, b) +
              insideLevel(t + 1, b, l, r) +
              outlineUp(l, l + 1, t, b) +
              outlineUp(r, r + 1, t, b) +
              outlineLevel(t, t + 1, l, r) +
              outlineLevel(b, b + 1, l, r);
            if (score <= best.score) continue;
            best = {
              score,
              block: [
                [l + left, r + left],
                [t + top, b + top],
              ],
            };
          }
        }
      }
    }
  }
  return best.block;
}

/** The blocks to try if the likeliest holds no puzzle: a frame or a keypad may pass for a row, and a row may be faint. */
export function nearbyBlocks(survey: Survey, block: Block): Block[] {
  const usual = shareOfLines(survey, block);
  const changes = ([0, 1] as const).flatMap((axis) =>
    ([0, 1] as const).flatMap((end) => {
      const outwards = end === 0 ? -1 : 1;
      const line = block[axis][end];
      const moved = (by: number): Block => withEnd(block, axis, end, line + by * outwards);
      return [
        { block: moved(-1), odds: 1 - shareAcross(survey, block, axis, line - end) / usual },
        { block: moved(1), odds: shareAcross(survey, block, axis, line + end - 1) / usual },
      ];
    }),
  );
  return changes
    .filter(({ odds }) => odds > 0.25)
    .sort((a, b) => b.odds - a.odds)
    .map((change) => change.block);
}

/** The share of a block's inner sides that show a line. */
export function shareOfLines(survey: Survey, block: Block): number {
  const inner = looksIn(survey, block).flatMap((lines) => lines.slice(1, -1).flat());
  return shareShown(inner);
}

/** Whether a block's cells are whole ones. If they are only parts, many lines never show, or every second one seldom. */
export function hasAllItsLines(survey: Survey, block: Block): boolean {
  const inner = looksIn(survey, block).map((lines) => lines.slice(1, -1));
  const everySecond = inner.map((lines) =>
    [0, 1].map((parity) => shareShown(lines.filter((_, line) => line % 2 === parity).flat())),
  );
  if (everySecond.every(([even, odd]) => Math.min(even, odd) < 0.45 * Math.max(even, odd))) return false;
  return inner.every((lines) => {
    const shares = lines.map(shareShown);
    const usual = Math.max(...shares);
    return shares.filter((share) => share <= 0.2 * usual).length <= shares.length / 3;
  });
}

function withEnd(block: Block, axis: Axis, end: 0 | 1, line: number): Block {
  const span = end === 0 ? ([line, block[axis][1]] as const) : ([block[axis][0], line] as const);
  return axis === 0 ? [span, block[1]] : [block[0], span];
}

/** The share of a block's inner lines that show in one column or row, which need not be in the block. */
function shareAcross(survey: Survey, block: Block, axis: Axis, cell: number): number {
  const [first, last] = block[1 - axis];
  return shareShown(
    Array.from({ length: last - first - 1 }, (_, index) =>
      survey.lookOf(axis === 0 ? 1 : 0, first + 1 + index, cell),
    ),
  );
}

function shareShown(looks: readonly Look[]): number {
  return looks.filter((look) => look === 'line').length / Math.max(1, looks.length);
}

/** The look of each side of a block, by axis, line and cell. */
function looksIn(survey: Survey, block: Block): Look[][][] {
  return ([0, 1] as const).map((axis) => {
    const [firstLine, lastLine] = block[axis];
    const [firstCell, lastCell] = block[1 - axis];
    return Array.from({ length: lastLine - firstLine + 1 }, (_, line) =>
      Array.from({ length: lastCell - firstCell }, (_, cell) =>
        survey.lookOf(axis, firstLine + line, firstCell + cell),
      ),
    );
  });
}

/** Gives the total worth of any run of lines over any run of cells at once. Each run stops before its end. */
function summed(
  lines: readonly (readonly Look[])[],
  worth: Record<Look, number>,
): (firstLine: number, endLine: number, firstCell: number, endCell: number) => number {
  const stride = lines[0].length + 1;
  const sums = new Float64Array((lines.length + 1) * stride);
  lines.forEach((looks, line) =>
    looks.forEach((look, cell) => {
      const at = (line + 1) * stride + cell + 1;
      sums[at] = worth[look] + sums[at - 1] + sums[at - stride] - sums[at - stride - 1];
    }),
  );
  return (firstLine, endLine, firstCell, endCell) =>
    sums[endLine * stride + endCell] -
    sums[endLine * stride + firstCell] -
    sums[firstLine * stride + endCell] +
    sums[firstLine * stride + firstCell];
}
