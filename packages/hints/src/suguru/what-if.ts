import { cellName } from '@puzzles/grid';
import { cellsOfRegion, regionAround } from '@puzzles/grid/internal';
import { candidates, cellsSeenBy, type Position, type Puzzle, type WhatIfStep } from '@puzzles/suguru-core';
import { cellsOf, makeClue, type Clue, type Placement } from '../clue';
import { nameSpan } from '../names';
import type { NamedEntry, Statement } from '../wording';
import { nameEntry } from './singles';

/** Explains a what-if link by link, each with the earlier digits that force it, and names the dead end. */
export function whatIfClue(puzzle: Puzzle, { grid, notes }: Position, step: WhatIfStep): Clue {
  const { technique, place, eliminate, suppose, chain, deadEnd } = step;
  const open = candidates(puzzle, grid).map((digits, cell) =>
    notes?.[cell].length ? digits.filter((digit) => notes[cell].includes(digit)) : digits,
  );
  const entered: Placement[] = [suppose];
  const name = (cell: number): string => cellName(cell, puzzle.width);
  const digitsOf = (cell: number): Placement[] => open[cell].map((value) => ({ cell, value }));
  const placesOf = (region: number[], value: number): Placement[] =>
    region.filter((cell) => open[cell].includes(value)).map((cell) => ({ cell, value }));
  const strikes = (entry: Placement, { cell, value }: Placement): boolean =>
    entry.cell === cell
      ? entry.value !== value
      : entry.value === value && cellsSeenBy(puzzle, cell).includes(entry.cell);
  const causesOf = (options: Placement[]): NamedEntry[] => {
    const first = options.map((option) => entered.find((entry) => strikes(entry, option)));
    const causes = entered.filter((entry) => first.includes(entry));
    // If this digit was already forced before the supposition, nothing in the chain causes it; name the supposition.
    return (causes.length > 0 ? causes : [suppose]).map((entry) => nameEntry(puzzle, entry));
  };

  const reasons: Statement[] = [['supposeDigit', name(suppose.cell), open[suppose.cell], suppose.value]];
  for (const link of chain) {
    const { cell, value } = link;
    reasons.push(
      link.technique === 'naked-single'
        ? ['leavesDigit', causesOf(digitsOf(cell)), name(cell), value]
        : ['leavesPlace', causesOf(placesOf(regionAround(puzzle, cell), value)), name(cell), value],
    );
    entered.push(link);
  }
  let broken: number[];
  if (deadEnd.reason === 'no-candidate') {
    broken = [deadEnd.cell];
    reasons.push(['leavesNoDigit', causesOf(digitsOf(deadEnd.cell)), name(deadEnd.cell)]);
  } else {
    const region = cellsOfRegion(puzzle, deadEnd.region);
    const places = placesOf(region, deadEnd.digit);
    broken = cellsOf(places);
    reasons.push(['leavesNoPlace', causesOf(places), nameSpan(puzzle, region), deadEnd.digit]);
  }
  reasons.push(['soDigit', name(suppose.cell), place[0].value]);

  const area = regionAround(puzzle, suppose.cell);
  const evidence = [...cellsOf(chain), ...broken];
  return makeClue(
    { kind: 'step', technique, area, evidence, place, eliminate, suppose, chain, deadEnd: broken },
    ['tryInRegion', nameSpan(puzzle, area)],
    reasons,
  );
}
