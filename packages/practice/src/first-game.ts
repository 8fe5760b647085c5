import { checkPosition, prove, type GameName, type Grid, type Proved } from '@puzzles/games';
import { cellName } from '@puzzles/grid';
import type { Clue } from '@puzzles/hints/lazy';
import { advance, clueOf, readDiagram, moduleOf, stepsOf } from './diagram';

/** One of the moves that a beginner is led through. */
export interface GuidedMove {
  /**
   * The rule that it teaches. In Takuzu 0 is no three alike, 1 equal counts and 2 no equal lines.
   * In Suguru 0 is the digits of a region, and 1 that equal digits never touch.
   */
  rule: number;
  /** The move and its reason, for `explain` of `@puzzles/hints/lazy`. */
  clue: Clue;
}

/** A small puzzle whose first moves teach every rule. A `Session` can be opened from it. */
export interface FirstGame<Game extends GameName = GameName> extends Proved<Game> {
  /** The guided moves, in order. After them the easy techniques finish the puzzle. */
  moves: GuidedMove[];
  /** How many of `moves`, counting from the first, have been made on a grid. */
  movesMade: (grid: Grid) => number;
}

/** A beginner's first game. It is always the same one. */
export function firstGame<Game extends GameName>(game: Game): FirstGame<Game> {
  const script = moduleOf(game).firstGame;
  let diagram = readDiagram(game, script.code);
  const { puzzle } = diagram;
  const moves = script.moves.map(({ rule, technique, cell }) => {
    const [clue] = stepsOf(diagram, technique)
      .map((step) => clueOf(diagram, step))
      .filter(({ focus }) => focus.some((each) => cellName(each, puzzle.width) === cell));
    diagram = advance(diagram, clue.place);
    return { rule, clue };
  });

  function movesMade(grid: Grid): number {
    checkPosition<GameName>(puzzle, { grid });
    const next = moves.findIndex(({ clue }) => clue.place.some(({ cell, value }) => grid[cell] !== value));
    return next < 0 ? moves.length : next;
  }

  return { ...prove(puzzle), moves, movesMade };
}
