import type { Placement, Technique } from '@puzzles/hints/lazy';
import { cellsSeenBy } from '@puzzles/suguru-core';
import { positionOf, usesOf, type Diagram } from './diagram';

/** What stands in the way of a technique, where there is something to point at. */
export type Objection =
  | { reason: 'otherPlaces' | 'outOfReach' | 'ownDigit'; cells: number[] }
  | { reason: 'otherDigits'; digits: number[] };

/** Why a technique does not prove an entry. */
export function objectionTo(
  diagram: Diagram,
  technique: Technique,
  { cell, value }: Placement,
): Objection | null {
  const { puzzle } = diagram;
  if (puzzle.game !== 'suguru') return null;
  const { regions } = puzzle;
  const { notes } = positionOf(diagram);
  const placesBeside = (member: number): number[] =>
    [...regions.keys()].filter((each) => regions[each] === regions[member] && notes[each].includes(value));

  if (technique === 'naked-single') return { reason: 'otherDigits', digits: [...notes[cell]] };
  if (technique === 'hidden-single')
    return { reason: 'otherPlaces', cells: placesBeside(cell).filter((place) => place !== cell) };
  if (technique !== 'pointing') {
    const own = usesOf(diagram, technique)
      .filter((use) => 'digits' in use)
      .find(({ cells, digits }) => cells.includes(cell) && digits.includes(value));
    return own
      ? { reason: 'ownDigit', cells: own.cells.filter((each) => notes[each].includes(value)) }
      : null;
  }
  const seen = cellsSeenBy(puzzle, cell);
  // The neighbouring region that comes nearest to pointing at the cell is the one the learner had in mind.
  const escapes = seen
    .filter((each) => regions[each] !== regions[cell] && notes[each].includes(value))
    .map((each) => placesBeside(each).filter((place) => !seen.includes(place)))
    .sort((a, b) => a.length - b.length);
  return escapes.length > 0 ? { reason: 'outOfReach', cells: escapes[0] } : null;
}
