import { cellsOf, type Placement } from '../clue';
import type { Statement } from '../wording';
import type { ClueContext } from './context';

/** Some sentences, and the cells that their reasoning uses. */
export interface Argument {
  evidence: number[];
  reasons: Statement[];
}

/** Says that a region needs `digit`, and what keeps it out of every empty cell there but `places`. */
export function arguePlaces(context: ClueContext, digit: number, places: number[]): Argument {
  const { grid } = context;
  const region = context.regionAround(places[0]);
  let unexplained = region.filter((cell) => grid[cell] === null && !places.includes(cell));
  const evidence = [...places, ...unexplained];
  const reasons: Statement[] = [['needsDigit', context.regionName(region[0]), digit]];
  const seen = new Map(unexplained.map((cell) => [cell, context.seenBy(cell)]));
  const ruledOutBy = (blocker: number): number[] =>
    unexplained.filter((cell) => seen.get(cell)?.includes(blocker));
  for (;;) {
    const blockers = unexplained
      .flatMap((cell) => seen.get(cell) ?? [])
      .filter((cell) => grid[cell] === digit);
    if (blockers.length === 0) break;
    // The digit that rules out the most cells goes first, which makes for the fewest sentences.
    const blocker = blockers.reduce((best, cell) =>
      ruledOutBy(cell).length > ruledOutBy(best).length ? cell : best,
    );
    const cells = ruledOutBy(blocker);
    evidence.push(blocker);
    reasons.push(['keptOut', context.names(cells), context.entry({ cell: blocker, value: digit })]);
    unexplained = unexplained.filter((cell) => !cells.includes(cell));
  }
  reasons.push(...context.explainStruck(unexplained, [digit]));
  return { evidence, reasons };
}

/** Says what rules out every digit of a cell but its `value`. */
export function argueOnlyDigit(context: ClueContext, { cell, value }: Placement): Argument {
  const { grid } = context;
  const region = context.regionAround(cell);
  const seen = context.seenBy(cell);
  const inside: Placement[] = [];
  const touching: Placement[] = [];
  const noted: number[] = [];
  for (let digit = 1; digit <= region.length; digit++) {
    if (digit === value) continue;
    const holder = [...region, ...seen].find((other) => grid[other] === digit);
    if (holder === undefined) noted.push(digit);
    else (region.includes(holder) ? inside : touching).push({ cell: holder, value: digit });
  }
  const name = context.name(cell);
  const reasons: Statement[] = [['cellRange', name, region.length]];
  if (inside.length > 0) reasons.push(['regionHas', inside.map((entry) => entry.value)]);
  if (touching.length > 0) reasons.push(['cellTouches', name, touching.map((entry) => context.entry(entry))]);
  reasons.push(...context.explainStruck([cell], noted), ['onlyDigit', name, value]);
  return { evidence: cellsOf([...inside, ...touching]), reasons };
}
