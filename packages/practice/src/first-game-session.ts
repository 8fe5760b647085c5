import type { GameName } from '@puzzles/games';
import { Session, type Attempt } from '@puzzles/play';
import { firstGame, type FirstGame } from './first-game';

/**
 * A first game being played. The cursor goes to each cell that a guided move fills, so that a key does what the
 * instruction says. There are no notes, since a beginner has not met them yet.
 */
export class FirstGameSession extends Session {
  /** The puzzle and its guided moves. */
  readonly firstGame: FirstGame;

  constructor(game: GameName) {
    const lesson = firstGame(game);
    super({ puzzle: lesson.puzzle, solution: lesson.solution, level: lesson.level });
    this.firstGame = lesson;
    this.selectGuidedCell();
    this.subscribe((event) => event === 'move' && this.leadOn());
  }

  /** Whether the last move filled a cell rightly that no guided move has asked for so far. @internal */
  get isAhead(): boolean {
    const { moves, played } = this.attempt;
    const guided = this.firstGame.moves.slice(0, this.firstGame.movesMade(this.board.grid) + 1);
    const asked = guided.flatMap(({ clue }) => clue.place.map(({ cell }) => cell));
    return (moves[played - 1] ?? []).some(
      ([cell, value]) => value === this.solution[cell] && !asked.includes(cell),
    );
  }

  /** Moves the cursor to the cell that the guided move fills next, if the one under it is already right. @internal */
  leadOn(): void {
    if (this.board.grid[this.cursor] === this.solution[this.cursor]) this.selectGuidedCell();
  }

  /** Continues from a saved attempt, with the cursor on the cell that the guided move fills next. */
  override restore(saved: Attempt): void {
    super.restore(saved);
    // The base class calls this too, before there is a `firstGame`.
    if (Object.hasOwn(this, 'firstGame')) this.selectGuidedCell();
  }

  /** Enters a value under the cursor, and never a note. The same one again takes it out. */
  override enter(value: number): void {
    super.enter(value);
  }

  /** Does nothing, since there are no notes. */
  override toggleNotes(): void {}

  /** Does nothing, since there are no notes. */
  override autoNotes(): void {}

  private selectGuidedCell(): void {
    const { grid } = this.board;
    const next = this.firstGame.moves
      .flatMap(({ clue }) => clue.place)
      .find(({ cell, value }) => grid[cell] !== value);
    if (next) this.select(next.cell);
  }
}
