import { checkPosition, prove, type Grid, type Position, type Puzzle } from '@puzzles/games';
import type { GameName } from '@puzzles/grid';
import { applyHint } from './apply-hint';
import { makeClue, type AnyPosition, type AnyPuzzle, type AnyStep, type Clue } from './clue';
import { confirmStep } from './confirm-step';
import type { ClueFinder } from './game-modules';
import { suguruClueFinder } from './suguru/clue-finder';
import { takuzuClueFinder } from './takuzu/clue-finder';

const FINDERS: { [Game in GameName]: ClueFinder<Game> } = {
  takuzu: takuzuClueFinder,
  suguru: suguruClueFinder,
};

/** The finder for a position's game, after checking the position. */
function finderFor<Game extends GameName>(puzzle: Puzzle<Game>, position: Position<Game>): ClueFinder<Game> {
  checkPosition(puzzle, position);
  const game: Game = puzzle.game;
  return FINDERS[game];
}

/**
 * The latest solution is kept, since a player asks for many hints on one puzzle. It is looked up by the
 * puzzle's content, because a caller may have changed the same object in between.
 */
let latest: { identity: string; solution: Grid } | undefined;

function solutionOf(puzzle: Puzzle, identity: string): Grid {
  if (latest?.identity !== identity) latest = { identity, solution: prove(puzzle).solution };
  return latest.solution;
}

function nextClue(puzzle: AnyPuzzle, position: AnyPosition): Clue {
  const finder = finderFor(puzzle, position);
  const solution = solutionOf(puzzle, finder.identify(puzzle));
  const { grid } = position;
  const wrong = [...grid.keys()].filter((cell) => grid[cell] !== null && grid[cell] !== solution[cell]);
  if (wrong.length > 0) {
    const clue = finder.mistakeClue(puzzle, grid, wrong);
    if (wrong.length > 1) clue.script.reasons.push(['moreMistakes', wrong.length - 1]);
    return clue;
  }
  if (!grid.includes(null)) return makeClue({ kind: 'solved' }, ['nothingLeft'], [['solved']]);
  const lostNote = finder.lostNoteClue?.(puzzle, position, solution);
  if (lostNote) return lostNote;
  const step = finder.nextStep(puzzle, position);
  return step
    ? finder.stepClue(puzzle, position, step)
    : makeClue({ kind: 'stuck' }, ['nowhereToLook'], [['stuck']]);
}

/**
 * The reasoning of the next hint, without words: a mistake, else a lost note, else the simplest step.
 * @throws `NOT_UNIQUE` unless the puzzle has exactly one solution, or `GAVE_UP` if that stays undecided.
 */
export function findClue(puzzle: AnyPuzzle, position: AnyPosition): Clue {
  return { ...nextClue(puzzle, position), game: puzzle.game };
}

/**
 * The clue for a step that a core found in this position. Where a Takuzu step fills several cells
 * for different reasons, the clue places only those that its one reason proves.
 * @throws `BAD_OPTION` if the step does not hold in this position.
 */
export function clueOfStep(puzzle: AnyPuzzle, position: AnyPosition, step: AnyStep): Clue {
  const finder = finderFor(puzzle, position);
  return { ...finder.stepClue(puzzle, position, confirmStep(puzzle, position, step)), game: puzzle.game };
}

/** Every clue from the givens to the solution. If the techniques cannot get there, the last is `stuck`. */
export function findClues(puzzle: AnyPuzzle): Clue[] {
  return findCluesFrom(puzzle, { grid: puzzle?.givens });
}

/**
 * Every clue from a player's position to the solution: one for each wrong entry, then one for each lost note,
 * then the steps. If the techniques cannot get there, the last is `stuck`.
 */
export function findCluesFrom(puzzle: AnyPuzzle, start: AnyPosition): Clue[] {
  const clues: Clue[] = [];
  let position = start;
  for (;;) {
    const clue = findClue(puzzle, position);
    if (clue.kind === 'solved') return clues;
    clues.push(clue);
    if (clue.kind === 'stuck') return clues;
    position = applyHint(puzzle, position, clue);
  }
}
