import { PuzzleError, type Level } from '@puzzles/grid';
import { wholeOption } from '@puzzles/grid/internal';
import { FRESH_ATTEMPT, type Attempt } from './attempt';
import { applyMoves, boardOf, moveBetween } from './board';
import type { AnyPosition, AnyPuzzle, Board, Grid, Move } from './board';
import type { Deal } from './dealer';
import { Emitter } from './emitter';
import { rulesFor } from './games';
import type { Fault, Rules } from './games/rules';
import { History } from './history';
import { checkPosition } from './position';
import { checkName } from './storage/fields';
import { Stroke } from './stroke';
import { Clock, SYSTEM_TIME, type Time } from './time';

/**
 * What changed: the board (`move`), the board for the last time (`solved`, after its `move`),
 * something else worth saving (`state`), or only what is shown (`view`).
 */
export type SessionEvent = 'move' | 'solved' | 'state' | 'view';

/** One puzzle being played: its moves, cursor, clock and marks. While paused or solved, moves do nothing. */
export class Session extends Emitter<SessionEvent> {
  /** The puzzle being played. */
  readonly puzzle: AnyPuzzle;
  /** Its one solution. */
  readonly solution: Grid;
  /** Its level, or `null` when the techniques do not finish it. */
  readonly level: Level | null;

  private readonly rules: Rules;
  private readonly time: Time;
  private history: History;
  private clock: Clock;
  private details: Pick<Attempt, 'checkpoint' | 'paused' | 'hints' | 'hinted'> = FRESH_ATTEMPT;
  private won = false;
  private visible = true;
  private chosen = 0;
  private pencil = false;
  /** A tapped cell that may be tapped again before its piece is meant. */
  private passing: number | null = null;
  /** The drag that the last move began. */
  private stroke: Stroke | null = null;
  /** The grid as it was at the last Check. */
  private checked: Grid = [];
  private lastHinted: Board | null = null;

  constructor(
    deal: Deal,
    { attempt = FRESH_ATTEMPT, time = SYSTEM_TIME }: { attempt?: Attempt; time?: Time } = {},
  ) {
    super();
    if (!deal?.puzzle)
      throw new PuzzleError('BAD_PUZZLE', 'A session takes { puzzle, solution }, as generate gives.');
    this.rules = rulesFor(deal.puzzle);
    if (!this.rules.isSolved(deal.solution))
      throw new PuzzleError('BAD_PUZZLE', 'That is not a solution of the puzzle.');
    this.puzzle = deal.puzzle;
    this.solution = deal.solution;
    this.level = deal.level ?? null;
    this.time = time;
    this.history = new History(boardOf({ grid: this.puzzle.givens }));
    this.clock = new Clock(time);
    this.chosen = Math.max(0, this.puzzle.givens.indexOf(null));
    this.restore(attempt);
  }

  /** The puzzle's code, as in links. */
  get code(): string {
    return this.rules.code;
  }
  /** The puzzle's number. */
  get number(): number {
    return this.rules.number;
  }
  /** What stands on the board. It is a new object after every move. */
  get board(): Board {
    return this.history.board;
  }
  /** The same, as the engines and hints take it. */
  get position(): AnyPosition {
    return this.rules.positionOf(this.board);
  }
  /** Everything needed to take the game up again. */
  get attempt(): Attempt {
    const { checkpoint, paused, hints, hinted } = this.details;
    const { moves, played } = this.history;
    return { moves, played, checkpoint, milliseconds: this.clock.milliseconds, paused, hints, hinted };
  }
  /** Whether the board is full and breaks no rule. */
  get solved(): boolean {
    return this.won;
  }
  /** The cell that entries go to. */
  get cursor(): number {
    return this.chosen;
  }
  /** Whether digits go in as pencil marks. */
  get notesMode(): boolean {
    return this.pencil;
  }
  private get locked(): boolean {
    return this.won || this.details.paused;
  }

  /** The values that a cell can take. */
  valuesAt(cell: number): number[] {
    return this.rules.valuesAt(cell);
  }

  /** The board after the first `count` moves, for a replay. */
  boardAfter(count: number): Board {
    return this.history.boardAfter(count);
  }

  /** The cells to mark as errors: all of them `atOnce`, or else those found by `check` and not changed since. */
  faults(atOnce: boolean): ReadonlyMap<number, readonly Fault[]> {
    const shown = this.board.grid.map((value, cell) => {
      if (cell === this.passing) return null;
      return atOnce || value === this.checked[cell] ? value : this.puzzle.givens[cell];
    });
    return this.rules.faults(shown, this.solution);
  }

  /** Takes up a saved attempt at the same puzzle. */
  restore(attempt: Attempt): void {
    this.history = new History(this.history.start, attempt.moves, attempt.played);
    this.details = attempt;
    this.won = this.rules.isSolved(this.board.grid);
    this.clock = new Clock(this.time, attempt.milliseconds);
    this.passing = this.stroke = null;
    this.changed('view');
  }

  /** Puts the cursor on a cell. */
  select(cell: number): void {
    this.chosen = wholeOption('cell', cell, 0, this.solution.length - 1);
    if (cell !== this.passing) this.passing = null;
    this.emit('view');
  }

  /** Moves the cursor, stopping at the edges. */
  step(right: number, down: number): void {
    const { width, height } = this.puzzle;
    const within = (place: number, side: number): number => Math.max(0, Math.min(side - 1, place));
    const row = within(Math.floor(this.chosen / width) + down, height);
    this.select(row * width + within((this.chosen % width) + right, width));
  }

  /** Enters a value or a note under the cursor. The same one again takes it out. */
  enter(value: number, asNote = false): void {
    if (!this.valuesAt(this.chosen).includes(value)) return;
    this.playAtCursor(this.rules.enter(this.board, this.chosen, value, asNote || this.pencil));
  }

  /** Empties the cell under the cursor. */
  clear(): void {
    this.playAtCursor([[this.chosen, null, 0]]);
  }

  /** Gives the cell under the cursor its next value. Its errors wait for `settle`, and `paint` carries it on. */
  cycle(backwards = false): void {
    const cell = this.chosen;
    if (this.locked || this.puzzle.givens[cell] !== null) return;
    const order = [null, ...this.valuesAt(cell)];
    const value =
      order[(order.indexOf(this.board.grid[cell]) + (backwards ? order.length - 1 : 1)) % order.length];
    this.history.advance(applyMoves(this.board, [[[cell, value, 0]]]));
    this.moved(new Stroke(cell, this.puzzle.width), cell);
  }

  /** Shows the errors of the piece last cycled to. */
  settle(): void {
    this.passing = null;
    this.emit('view');
  }

  /** Carries the last `cycle` along its row or column towards `cell`, as part of the same move. */
  paint(cell: number): void {
    const { stroke, history, puzzle } = this;
    wholeOption('cell', cell, 0, this.solution.length - 1);
    if (!stroke || this.locked || cell === stroke.from) return;
    const cells = stroke.reach(cell);
    const value = this.board.grid[stroke.from];
    const takes = (at: number): boolean => value === null || this.valuesAt(at).includes(value);
    const open = cells.filter(
      (at) => puzzle.givens[at] === null && this.board.grid[at] !== value && takes(at),
    );
    this.chosen = cells[cells.length - 1];
    if (open.length === 0) return this.emit('view');
    const painted = applyMoves(this.board, [open.map((at) => [at, value, 0])]);
    history.goTo(history.played - 1);
    history.advance(painted);
    this.moved(stroke);
  }

  /** Switches between entering digits and pencil marks. */
  toggleNotes(): void {
    this.pencil = !this.pencil;
    this.emit('view');
  }

  /** Pencils every candidate in, as one move. */
  autoNotes(): void {
    this.advance(this.rules.withAutoNotes(this.board));
  }

  /** Makes one move of whatever differs in `position`, such as the result of `applyHint`. */
  setPosition(position: AnyPosition): void {
    checkPosition(this.puzzle, this.rules, position);
    this.advance(boardOf(this.rules.positionOf(boardOf(position))));
  }

  /** Takes the last move back. */
  undo(): void {
    this.goTo(this.history.played - 1);
  }

  /** Makes the move last undone again. */
  redo(): void {
    this.goTo(this.history.played + 1);
  }

  /** Empties the board as one move, with the clock running on. A solved puzzle starts afresh. */
  restart(): void {
    if (!this.won) return this.advance(this.history.start);
    this.restore(FRESH_ATTEMPT);
    this.emit('move');
  }

  /** Marks this position as the one to come back to. */
  setCheckpoint(): void {
    if (!this.locked) this.update({ checkpoint: moveBetween(this.history.start, this.board) });
  }

  /** Puts the marked position back, as one move. */
  backToCheckpoint(): void {
    const { checkpoint } = this.details;
    if (checkpoint) this.advance(applyMoves(this.history.start, [checkpoint]));
  }

  /** Undoes to just before the first standing mistake, and returns how many moves that took. Counts as a hint. */
  backToLastCorrect(): number {
    if (this.locked) return 0;
    const { played } = this.history;
    this.countHint(null);
    this.goTo(this.history.lastCorrect(this.solution));
    return played - this.history.played;
  }

  /** Marks the errors now on the board, and returns in how many cells there are any. */
  check(): number {
    this.checked = this.board.grid;
    this.settle();
    return this.faults(false).size;
  }

  /** Counts a hint, by its `technique` id. Asking again before the next move counts once. */
  countHint(technique: string | null): void {
    if (technique !== null) checkName('technique', technique);
    if (this.locked) return;
    const { hints, hinted } = this.details;
    const again = this.lastHinted === this.board;
    this.lastHinted = this.board;
    this.update({
      hints: again ? hints : hints + 1,
      hinted: technique === null || hinted.includes(technique) ? hinted : [...hinted, technique],
    });
  }

  /** Stops or restarts the clock at the player's wish. */
  setPaused(paused: boolean): void {
    if (!this.won) this.update({ paused });
  }

  /** The clock runs only while the game can be seen. */
  setVisible(visible: boolean): void {
    if (visible === this.visible) return;
    this.visible = visible;
    this.changed(visible || this.locked ? 'view' : 'state');
  }

  private playAtCursor(move: Move): void {
    if (this.puzzle.givens[this.chosen] === null) this.advance(applyMoves(this.board, [move]));
  }

  private advance(board: Board): void {
    if (!this.locked && this.history.advance(board)) this.moved();
  }

  private goTo(count: number): void {
    const changes = this.locked ? [] : this.history.goTo(count);
    if (changes.length === 1) this.chosen = changes[0][0];
    if (changes.length > 0) this.moved();
  }

  private moved(stroke: Stroke | null = null, passing: number | null = null): void {
    const { grid } = this.board;
    this.won = !grid.includes(null) && this.rules.isSolved(grid);
    this.stroke = stroke;
    this.passing = this.won ? null : passing;
    this.checked = this.checked.map((value, cell) => (value === grid[cell] ? value : null));
    this.changed('move');
    if (this.won) this.emit('solved');
  }

  private update(details: Partial<Session['details']>): void {
    this.details = { ...this.details, ...details };
    this.changed('state');
  }

  private changed(event: SessionEvent): void {
    this.clock.run(this.visible && !this.locked);
    this.emit(event);
  }
}
