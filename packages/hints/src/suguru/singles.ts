import { cellsOf, type Placement } from '../clue';
import type { Statement } from '../wording';
import type { Scene } from './scene';

/** Some sentences, and the cells that their reasoning uses. */
export interface Argument {
  evidence: number[];
  reasons: Statement[];
}

/** Says that a region needs `digit`, and what keeps it out of every empty cell there but `places`. */
export function arguePlaces(scene: Scene, digit: number, places: number[]): Argument {
  const { grid } = scene;
  const region = scene.regionAround(places[0]);
  let unexplained = region.filter((cell) => grid[cell] === null && !places.includes(cell));
  const evidence = [...places, ...unexplained];
  const reasons: Statement[] = [['needsDigit', scene.regionName(region[0]), digit]];
  const seen = new Map(unexplained.map((cell) => [cell, scene.seenBy(cell)]));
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
    reasons.push(['keptOut', scene.names(cells), scene.entry({ cell: blocker, value: digit })]);
    unexplained = unexplained.filter((cell) => !cells.includes(cell));
  }
  reasons.push(...scene.explainStruck(unexplained, [digit]));
  return { evidence, reasons };
}

/** Says what rules out every digit of a cell but its `value`. */
export function argueOnlyDigit(scene: Scene, { cell, value }: Placement): Argument {
  const { grid } = scene;
  const region = scene.regionAround(cell);
  const seen = scene.seenBy(cell);
  const inside: Placement[] = [];
  const touching: Placement[] = [];
  const noted: number[] = [];
  for (let digit = 1; digit <= region.length; digit++) {
    if (digit === value) continue;
    const holder = [...region, ...seen].find((other) => grid[other] === digit);
    if (holder === undefined) noted.push(digit);
    else (region.includes(holder) ? inside : touching).push({ cell: holder, value: digit });
  }
  const name = scene.name(cell);
  const reasons: Statement[] = [['cellRange', name, region.length]];
  if (inside.length > 0) reasons.push(['regionHas', inside.map((entry) => entry.value)]);
  if (touching.length > 0) reasons.push(['cellTouches', name, touching.map((entry) => scene.entry(entry))]);
  reasons.push(...scene.explainStruck([cell], noted), ['onlyDigit', name, value]);
  return { evidence: cellsOf([...inside, ...touching]), reasons };
}
