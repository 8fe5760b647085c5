import type { DeepStep } from '@puzzles/games';
import { regionAround } from '@puzzles/grid/internal';
import type { Placement } from '@puzzles/hints/lazy';
import { candidates, cellsSeenBy, decode } from '@puzzles/suguru-core';
import type { Diagram, GameModule, Objection } from '../game-module';
import type { PracticeTechnique } from '../techniques';

function objectionTo(
  { cell, value }: Placement,
  { puzzle, notes }: Diagram<'suguru'>,
  technique: PracticeTechnique<'suguru'>,
  steps: readonly DeepStep<'suguru'>[],
): Objection | null {
  const fits = (each: number): boolean => notes[each].includes(value);

  if (technique === 'naked-single') return { reason: 'otherDigits', digits: [...notes[cell]] };
  if (technique === 'hidden-single')
    return {
      reason: 'otherPlaces',
      cells: regionAround(puzzle, cell).filter((at) => at !== cell && fits(at)),
    };
  if (technique === 'pointing') {
    const seen = cellsSeenBy(puzzle, cell);
    // The learner probably meant the neighbouring region with the fewest places that miss the cell.
    const [cells] = seen
      .filter((each) => puzzle.regions[each] !== puzzle.regions[cell] && fits(each))
      .map((each) => regionAround(puzzle, each).filter((place) => fits(place) && !seen.includes(place)))
      .sort((a, b) => a.length - b.length);
    return cells ? { reason: 'untouchedPlaces', cells } : null;
  }
  const subset = steps
    .filter((step) => 'digits' in step)
    .find(({ cells, digits }) => cells.includes(cell) && digits.includes(value));
  return subset ? { reason: 'subsetDigit', cells: subset.cells.filter(fits) } : null;
}

export const suguruModule: GameModule<'suguru'> = {
  decode,
  valuesAt: (puzzle, cell) => regionAround(puzzle, cell).map((_, index) => index + 1),
  candidates: (puzzle) => candidates(puzzle, puzzle.givens),
  flips: () => ['mirror'],
  objectionTo,
  firstGame: {
    code: 'S12skt8f7689QFJ9BZhD7IBnJ',
    moves: [
      { rule: 0, technique: 'hidden-single', cell: 'E3' },
      { rule: 0, technique: 'hidden-single', cell: 'D5' },
      { rule: 1, technique: 'hidden-single', cell: 'B2' },
      { rule: 1, technique: 'naked-single', cell: 'E2' },
    ],
  },
};
