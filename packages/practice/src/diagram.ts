import { countSolutions, encode, findSteps, transform, withGiven } from '@puzzles/games';
import type { DeepStep, GameName, Grid, Position, Puzzle, Transform } from '@puzzles/games';
import { cellName, cellNamed, PuzzleError } from '@puzzles/grid';
import { cellAfter, gameOption, quote } from '@puzzles/grid/internal';
import { clueOfStep, type Clue, type Placement } from '@puzzles/hints/lazy';
import type { Diagram, GameModule } from './game-module';
import { suguruModule } from './suguru/module';
import { takuzuModule } from './takuzu/module';
import type { PracticeTechnique } from './techniques';

const MODULES: { [Game in GameName]: GameModule<Game> } = { takuzu: takuzuModule, suguru: suguruModule };

/** A game's module. Anything that is not a game's name is refused. */
export function moduleOf<Game extends GameName>(game: Game): GameModule<Game> {
  return MODULES[gameOption(game)];
}

/** Whether a list has this value in this cell. */
export function includes(entries: readonly Placement[], { cell, value }: Placement): boolean {
  return entries.some((entry) => entry.cell === cell && entry.value === value);
}

/** The candidates that a step eliminates, unless they merely go with a digit that it places. */
export function eliminationsOf(step: DeepStep): Placement[] {
  return 'eliminate' in step && step.place.length === 0 ? step.eliminate : [];
}

/** A puzzle with every candidate that the rules allow. */
export function diagramOf<Game extends GameName>(puzzle: Puzzle<Game>): Diagram<Game> {
  return { puzzle, notes: moduleOf<Game>(puzzle.game).candidates(puzzle) };
}

/** A diagram as the engines take it. */
function positionOf({ puzzle, notes }: Diagram): Position {
  return { grid: puzzle.givens, notes };
}

/** The diagram with some entries made and some candidates eliminated. */
export function advance<Game extends GameName>(
  from: Diagram<Game>,
  place: readonly Placement[],
  eliminate: readonly Placement[] = [],
): Diagram<Game> {
  const filled = place.reduce((before, { cell, value }) => withGiven(before, cell, value), from.puzzle);
  const { puzzle, notes } = diagramOf(filled);
  const remains = (cell: number, value: number): boolean =>
    from.notes[cell].includes(value) && !includes(eliminate, { cell, value });
  return { puzzle, notes: notes.map((digits, cell) => digits.filter((value) => remains(cell, value))) };
}

/** The candidates that the rules allow, but that earlier steps have eliminated. */
export function eliminatedIn({ puzzle, notes }: Diagram): Placement[] {
  return diagramOf(puzzle).notes.flatMap((digits, cell) =>
    digits.filter((value) => !notes[cell].includes(value)).map((value) => ({ cell, value })),
  );
}

/** Every use of a technique in a diagram. A deep what-if counts only if it fills a cell, as its answer must. */
export function stepsOf(diagram: Diagram, technique: PracticeTechnique): DeepStep[] {
  const steps = findSteps(diagram.puzzle, positionOf(diagram), technique);
  return technique === 'deep-what-if' ? steps.filter(({ place }) => place.length > 0) : steps;
}

/** The reasoning of one step. */
export function clueOf(diagram: Diagram, step: DeepStep): Clue {
  return clueOfStep(diagram.puzzle, positionOf(diagram), step);
}

/** How long a what-if is: one link for each entry that it forces, and for each step that only eliminates. */
export function linksOf(step: DeepStep): number {
  if (step.technique !== 'deep-what-if') return 'chain' in step ? step.chain.length : 0;
  return step.chain.reduce((sum, { place }) => sum + Math.max(1, place.length), 0);
}

/** Every use of a technique, with the shortest what-if first. */
export function shortestFirst(diagram: Diagram, technique: PracticeTechnique): DeepStep[] {
  return stepsOf(diagram, technique).sort((a, b) => linksOf(a) - linksOf(b));
}

/** One way to finish the board, or `null` if there is none. */
export function solutionOf({ puzzle }: Diagram): Grid | null {
  const { solutions, gaveUp } = countSolutions(puzzle, { limit: 1 });
  if (solutions.length > 0 || !gaveUp) return solutions.at(0) ?? null;
  throw new PuzzleError('GAVE_UP', 'The work ran out before a way to finish this board was found.');
}

function transformed<Game extends GameName>(
  { puzzle, notes }: Diagram<Game>,
  how: Transform<Game>,
): Diagram<Game> {
  const moved = [...notes];
  if (how !== 'swap') notes.forEach((digits, cell) => (moved[cellAfter(puzzle, how, cell)] = digits));
  return { puzzle: transform(puzzle, how), notes: moved };
}

/** The diagram in every rotation and mirror image, and in Takuzu also with its pieces swapped. */
export function variantsOf<Game extends GameName>(diagram: Diagram<Game>): Diagram<Game>[] {
  const variants = [diagram];
  for (let turns = 0; turns < 3; turns++) variants.push(transformed(variants[turns], 'rotate'));
  for (const how of moduleOf<Game>(diagram.puzzle.game).flips(diagram.puzzle))
    variants.push(...variants.map((variant) => transformed(variant, how)));
  return variants;
}

/** The puzzle's code, then each eliminated candidate as in `B2-4`, with spaces between them. */
export function writeDiagram(diagram: Diagram): string {
  const { puzzle } = diagram;
  const names = eliminatedIn(diagram).map(({ cell, value }) => `${cellName(cell, puzzle.width)}-${value}`);
  return [encode(puzzle), ...names].join(' ');
}

/** The diagram that `writeDiagram` wrote. */
export function readDiagram<Game extends GameName>(game: Game, text: string): Diagram<Game> {
  const [code, ...names] = text.split(' ');
  const start = diagramOf(moduleOf(game).decode(code));
  const eliminated = names.map((name) => {
    const [, where, digit] = /^(\w+)-(\d)$/.exec(name) ?? [];
    const [cell, value] = [cellNamed(where ?? '', start.puzzle), Number(digit)];
    if (cell !== null && start.notes[cell].includes(value)) return { cell, value };
    throw new PuzzleError('BAD_CODE', `${quote(name)} is not a candidate of this puzzle.`);
  });
  const diagram = advance(start, [], eliminated);
  const emptied = eliminated.find(({ cell }) => diagram.notes[cell].length === 0);
  if (!emptied) return diagram;
  throw new PuzzleError('BAD_CODE', `${cellName(emptied.cell, start.puzzle.width)} has no candidate left.`);
}
