import type { Random } from '@puzzles/grid/internal';
import type { Technique } from '@puzzles/hints/lazy';
import type { Generated } from '@puzzles/suguru-core';
import { advance, simplestTechnique, strikesOf, usesOf, type Diagram } from './diagram';

/** The diagram once singles and pointing have nothing more to say. */
function exhausted(diagram: Diagram): Diagram {
  for (const technique of ['hidden-single', 'naked-single', 'pointing'] as const) {
    const uses = usesOf(diagram, technique);
    const place = uses.flatMap((use) => use.place);
    if (uses.length > 0) return exhausted(advance(diagram, place, uses.flatMap(strikesOf)));
  }
  return diagram;
}

/**
 * Builds a position for a subset that needs a region with many empty cells, which a finished puzzle hardly ever
 * leaves. It starts from a bare layout, and fills in true digits around one region for as long as that stays open.
 * Every note follows from the board, but the board may have more than one solution.
 */
export function surround(
  { puzzle, solution }: Generated,
  technique: Technique,
  fewestEmpty: number,
  random: Random,
): Diagram | null {
  const cells = random.shuffle([...solution.keys()]);
  const inside = cells.find((cell) => solution[cell] === fewestEmpty);
  if (inside === undefined) return null;
  const region = cells.filter((cell) => puzzle.regions[cell] === puzzle.regions[inside]);
  let diagram: Diagram = { puzzle: { ...puzzle, givens: solution.map(() => null) }, struck: [] };
  for (const cell of cells) {
    if (region.includes(cell) || diagram.puzzle.givens[cell] !== null) continue;
    const fuller = exhausted(advance(diagram, [{ cell, value: solution[cell] }], []));
    if (region.filter((each) => fuller.puzzle.givens[each] === null).length < fewestEmpty) continue;
    diagram = fuller;
    if (usesOf(diagram, technique).length > 0 && simplestTechnique(diagram) === technique) return diagram;
  }
  return null;
}
