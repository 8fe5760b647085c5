import { cellName } from '@puzzles/grid';
import { clueOfStep, type AnyStep, type Clue, type Placement, type Technique } from '@puzzles/hints/lazy';
import { decodeEither, type AnyPosition, type AnyPuzzle, type Grid } from '@puzzles/play';
import { CORES, techniquesOf } from './cores';

/** A position as a book would print it: everything filled in so far is a given. */
export interface Diagram {
  puzzle: AnyPuzzle;
  /** Candidates that the rules allow, but that are already known to be false. */
  struck: Placement[];
}

export function includes(entries: readonly Placement[], { cell, value }: Placement): boolean {
  return entries.some((entry) => entry.cell === cell && entry.value === value);
}

/** The candidates that a step strikes, as opposed to those that go with the digit it places. */
export function strikesOf(step: AnyStep): Placement[] {
  return 'eliminate' in step && step.place.length === 0 ? step.eliminate : [];
}

/** A diagram as the engines take it, with every standing candidate as a note. */
export function positionOf({ puzzle, struck }: Diagram): Required<AnyPosition> {
  const notes = CORES[puzzle.game]
    .candidates(puzzle, puzzle.givens)
    .map((digits, cell) => digits.filter((value) => !includes(struck, { cell, value })));
  return { grid: puzzle.givens, notes };
}

/** The diagram with some entries made and some candidates struck. */
export function advance(from: Diagram, place: readonly Placement[], strike: readonly Placement[]): Diagram {
  const givens = [...from.puzzle.givens];
  for (const { cell, value } of place) givens[cell] = value;
  const puzzle = { ...from.puzzle, givens } as AnyPuzzle;
  const struck = [...from.struck, ...strike];
  if (struck.length === 0) return { puzzle, struck };
  const open = CORES[puzzle.game].candidates(puzzle, givens);
  return { puzzle, struck: struck.filter(({ cell, value }) => open[cell].includes(value)) };
}

/** Every use of a technique in a diagram. */
export function usesOf(diagram: Diagram, technique: Technique): AnyStep[] {
  return CORES[diagram.puzzle.game].findSteps(diagram.puzzle, positionOf(diagram), technique);
}

/** The reasoning of every use of a technique, with the shortest what-if first. */
export function cluesOf(diagram: Diagram, technique: Technique): Clue[] {
  const position = positionOf(diagram);
  return usesOf(diagram, technique)
    .map((use) => clueOfStep(diagram.puzzle, position, use))
    .sort((a, b) => a.chain.length - b.chain.length);
}

/** A way to finish the board, if there is one. */
export function solutionOf({ puzzle }: Diagram): Grid | undefined {
  return CORES[puzzle.game].countSolutions(puzzle).solutions.at(0);
}

export function simplestTechnique(diagram: Diagram): Technique | undefined {
  return techniquesOf(diagram.puzzle.game).find((technique) => usesOf(diagram, technique).length > 0);
}

/** The puzzle's code, then each struck candidate as in `B2-4`, with spaces between them. */
export function writeDiagram({ puzzle, struck }: Diagram): string {
  const strikes = struck.map(({ cell, value }) => `${cellName(cell, puzzle.width)}-${value}`);
  return [CORES[puzzle.game].encode(puzzle), ...strikes].join(' ');
}

export function readDiagram(text: string): Diagram {
  const [code, ...strikes] = text.split(' ');
  const puzzle = decodeEither(code);
  const names = puzzle.givens.map((_, cell) => cellName(cell, puzzle.width));
  const struck = strikes.map((strike) => {
    const [name, digit] = strike.split('-');
    return { cell: names.indexOf(name), value: Number(digit) };
  });
  return { puzzle, struck };
}
