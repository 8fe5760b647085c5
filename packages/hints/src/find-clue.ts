import { checkPosition, prove, type DeepStep, type Grid, type Position, type Puzzle } from '@puzzles/games';
import type { GameName } from '@puzzles/grid';
import { checkOptionNames, wholeOption } from '@puzzles/grid/internal';
import { applyHint } from './apply-hint';
import { makeClue, type AnyPosition, type AnyPuzzle, type Clue } from './clue';
import { confirmStep } from './confirm-step';
import type { ClueFinder } from './game-modules';
import { suguruClueFinder } from './suguru/clue-finder';
import { takuzuClueFinder } from './takuzu/clue-finder';

/** Which of several equally simple steps to take. */
export interface ClueOptions {
  /** A cell, such as that of the player's last move. Of equally simple steps, the hint is the nearest to it. */
  near?: number;
}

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

/** The clue for a wrong entry, or else for lost notes, if the position has any. */
function correctionClue(
  finder: ClueFinder<GameName>,
  puzzle: AnyPuzzle,
  position: AnyPosition,
  solution: Grid,
): Clue | null {
  const { grid } = position;
  const wrong = [...grid.keys()].filter((cell) => grid[cell] !== null && grid[cell] !== solution[cell]);
  if (wrong.length === 0) return finder.lostNoteClue?.(puzzle, position, solution) ?? null;
  const clue = finder.mistakeClue(puzzle, grid, wrong);
  if (wrong.length > 1) clue.script.reasons.push(['moreMistakes', wrong.length - 1]);
  return clue;
}

/** The clues from a position to the solution. Each is found when it is asked for. */
function* cluesFrom(puzzle: AnyPuzzle, start: AnyPosition, near?: number): Generator<Clue, void> {
  const finder = finderFor(puzzle, start);
  if (near !== undefined) wholeOption('near', near, 0, start.grid.length - 1);
  const { game } = puzzle;
  const solution = solutionOf(puzzle, finder.identify(puzzle));
  let position = start;
  let firstNumber = 1;
  for (let clue; (clue = correctionClue(finder, puzzle, position, solution)); firstNumber++) {
    yield { ...clue, game };
    position = applyHint(puzzle, position, clue);
  }
  for (const clue of finder.stepClues(puzzle, position, {
    solution: solution.map(Number),
    near,
    firstNumber,
  })) {
    yield { ...clue, game };
  }
}

/**
 * The reasoning of the next hint, without words: a mistake, else a lost note, else the simplest step.
 * @throws `NOT_UNIQUE` unless the puzzle has exactly one solution, or `GAVE_UP` if that stays undecided.
 */
export function findClue(puzzle: AnyPuzzle, position: AnyPosition, options: ClueOptions = {}): Clue {
  checkOptionNames(options, ['near']);
  const { value: clue } = cluesFrom(puzzle, position, options.near).next();
  return clue ?? { ...makeClue({ kind: 'solved' }, ['nothingLeft'], [['solved']]), game: puzzle.game };
}

/**
 * The clue for a step that a core found in this position. Where a Takuzu step fills several cells
 * for different reasons, the clue places only those that its one reason proves.
 * @throws `BAD_OPTION` if the step does not hold in this position.
 */
export function clueOfStep(puzzle: AnyPuzzle, position: AnyPosition, step: DeepStep): Clue {
  const finder = finderFor(puzzle, position);
  return { ...finder.stepClue(puzzle, position, confirmStep(puzzle, position, step)), game: puzzle.game };
}

/** Every clue from the givens to the solution. They cite each other as steps numbered from 1. */
export function findClues(puzzle: AnyPuzzle): Clue[] {
  return findCluesFrom(puzzle, { grid: puzzle?.givens });
}

/**
 * Every clue from a player's position to the solution: one for each wrong entry, one for any lost notes, then
 * the steps. They cite each other by their place in this list, counted from 1.
 */
export function findCluesFrom(puzzle: AnyPuzzle, start: AnyPosition): Clue[] {
  return [...cluesFrom(puzzle, start)];
}
