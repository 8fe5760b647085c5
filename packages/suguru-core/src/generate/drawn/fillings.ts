import { cellName } from '@puzzles/grid';
import { cellsByRegion, regionSizeByCell, type Random } from '@puzzles/grid/internal';
import type { FilledLayout } from '../layout';
import { findClash } from './clash';
import { LayoutError } from './error';
import { Filler, type Layout } from './filler';

/** The work allowed for a first filling, about ten times what a generated 30×30 takes. */
const FILL_WORK = 120_000_000;
/** Finding where a layout fails may take this fraction of that work on top. */
const CLASH_SHARE = 1 / 3;
/** The work allowed for a filling from scratch, and then for each change to the last one. */
const FRESH_WORK = 3_000_000;
const CHANGE_WORK = 300_000;
/** Where a layout is too hard to fill from scratch, one cell in this many is changed: at first, and from then on. */
const FIRST_CHANGES = 10;
const LATER_CHANGES = 200;
/** The most regions that a message lists. */
const MOST_NAMED = 8;

/** A series, or a daily that tries several seeds, asks about one layout many times over. */
let latest: { key: string; answer: readonly number[] | { clash: number[][] | null } } | undefined;

function unfillable(regions: readonly number[][], width: number): LayoutError {
  const named = regions
    .slice(0, MOST_NAMED)
    .map((cells) => cells.map((cell) => cellName(cell, width)).join(' '));
  const more = regions.length > MOST_NAMED ? `; and ${regions.length - MOST_NAMED} more` : '';
  return new LayoutError(
    { kind: 'unfillable', regions: regions.map((cells) => [...cells]) },
    `The layout cannot be filled. Equal digits would have to touch in these ${regions.length} regions: ${named.join('; ')}${more}. Redraw one of them.`,
  );
}

/** One way to fill a layout, or a `LayoutError`. No seed has a part in it, so every seed gets the same verdict. */
export function firstFilling(layout: Layout, budget = FILL_WORK): readonly number[] {
  const key = [budget, layout.width, layout.regions].join();
  if (latest?.key !== key) {
    const work = { left: budget };
    const filler = new Filler(layout, cellsByRegion(layout.regions), work);
    const filled = filler.fill(work);
    const answer = filled
      ? filler.digits()
      : { clash: findClash(layout, filler, filled === false, { left: budget * CLASH_SHARE }) };
    latest = { key, answer };
  }
  const { answer } = latest;
  if (!('clash' in answer)) return answer;
  if (answer.clash) throw unfillable(answer.clash, layout.width);
  throw new LayoutError(
    { kind: 'undecided' },
    'The work ran out before the layout was filled or shown to be impossible. Try a smaller board or larger regions.',
  );
}

/** Random fillings of a layout without end, given one. They repeat where it has few. */
export function* fillingsOf(
  layout: Layout,
  first: readonly number[],
  random: Random,
): Generator<FilledLayout, never> {
  const { width, height } = layout;
  const regions = [...layout.regions];
  const sizes = regionSizeByCell(regions);
  const filler = new Filler(layout, cellsByRegion(regions), { left: 0 });
  let solution = [...first];
  while (filler.fillAtRandom(random, { left: FRESH_WORK })) {
    solution = filler.digits();
    yield { width, height, regions, solution };
  }
  for (let share = FIRST_CHANGES; ; share = LATER_CHANGES) {
    for (let changed = 0; changed < regions.length; changed += share) {
      const cell = random.below(regions.length);
      const digit = 1 + ((solution[cell] + random.below(Math.max(1, sizes[cell] - 1))) % sizes[cell]);
      if (filler.fillNear(solution, cell, digit, { left: CHANGE_WORK })) solution = filler.digits();
    }
    yield { width, height, regions, solution };
  }
}
