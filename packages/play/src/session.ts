import { checkPosition, encode, isSolved, PuzzleError, type Level } from '@puzzles/games';
import { LEVELS } from '@puzzles/grid';
import { checkOptionNames, choiceOption, numberOfCode, wholeOption } from '@puzzles/grid/internal';
import { FRESH_ATTEMPT, readAttempt, type Attempt } from './attempt';
import { applyMoves, boardOf, moveBetween } from './board';
import type { AnyPosition, AnyPuzzle, Board, Grid, Move } from './board';
import type { Deal } from './dealer';
import { Drag } from './drag';
import { Emitter } from './emitter';
import { rulesFor } from './games';
import type { Fault, PlayRules } from './games/rules';
import { History } from './history';
import { checkName } from './storage/fields';
import { Clock, timeOption, type Time } from './time';

/**
 * What changed: the board (`move`), something else worth saving (`state`), or only what is shown (`view`).
 * `solved` follows the `move` that solves the puzzle.
 */
export type SessionEvent = 'move' | 'solved' | 'state' | 'view';

/** How a session starts. */
export interface SessionOptions {
  /** The `attempt` of an earlier session with the same puzzle, to continue from. */
  attempt?: Attempt;
  time?: Time;
}

/** A cell's notes may be a sparse array here, which `checkPosition` would refuse. */
function withoutHoles(position: AnyPosition): AnyPosition {
  if (!Array.isArray(position?.notes)) return position;
  return {
    grid: position.grid,
    notes: position.notes.map((marks) => (Array.isArray(marks) ? marks.flat(0) : marks)),
  };
}

/** One puzzle being played: its moves, cursor, clock and marks. While paused or solved, moves do nothing. */
export class Session extends Emitter<SessionEvent> {
  /** The puzzle being played. */
  readonly puzzle: AnyPuzzle;
  /** Its one solution. */
  readonly solution: Grid;
  /** Its level, or `null` when the techniques do not finish it. */
  readonly level: Level | null;

  private readonly puzzleCode: string;
  private readonly rules: PlayRules;
  private readonly time: Time;
  private history: History;
  private clock: Clock;
  private details: Pick<Attempt, 'checkpoint' | 'paused' | 'hints' | 'hinted'> = FRESH_ATTEMPT;
  private won = false;
  private visible = true;
  private cursorCell = 0;
  private takingNotes = false;
  /** The cell last cycled. Its errors are hidden, since the player may be tapping through to another value. */
  private cycling: number | null = null;
  /** Set while `paint` may extend the last move. */
  private drag: Drag | null = null;
  /** The grid as it was at the last Check. */
  private checked: Grid = [];
  /** The board at the last hint, so that asking again about it counts once. */
  private lastHinted: Board | null = null;
  /** The solved attempt that `restart` has cleared, which `undo` brings back until the next move. */
  private beforeRestart: Attempt | null = null;

  /** Takes a puzzle with its solution, as `generate` returns it. For a bare puzzle, use `openSession`. */
  constructor(deal: Deal, options: SessionOptions = {}) {
    super();
    checkOptionNames(options, ['attempt', 'time']);
    const { attempt = FRESH_ATTEMPT } = options;
    if (!deal?.puzzle)
      throw new PuzzleError(
        'BAD_PUZZLE',
        'A session takes { puzzle, solution }, as generate gives. For a bare puzzle, call openSession(puzzle).',
      );
    this.puzzleCode = encode(deal.puzzle);
    this.rules = rulesFor(deal.puzzle);
    if (!isSolved(deal.puzzle, deal.solution))
      throw new PuzzleError('BAD_PUZZLE', 'That is not a solution of the puzzle.');
    this.puzzle = deal.puzzle;
    this.solution = deal.solution;
    this.level = choiceOption('level', deal.level ?? null, [...LEVELS, null]);
    this.time = timeOption(options.time);
    this.history = new History(boardOf({ grid: this.puzzle.givens }));
    this.clock = new Clock(this.time);
    this.cursorCell = Math.max(0, this.puzzle.givens.indexOf(null));
    this.restore(attempt);
  }

  /** The puzzle's code, as in links. */
  get code(): string {
    return this.puzzleCode;
  }
  /** The puzzle's number. */
  get number(): number {
    return numberOfCode(this.puzzleCode);
  }
  /** The entries and notes. It is a new object after every move. */
  get board(): Board {
    return this.history.board;
  }
  /** The same, as the engines and hints take it. */
  get position(): AnyPosition {
    return this.rules.positionOf(this.board);
  }
  /** Everything needed to continue the game later. */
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
    return this.cursorCell;
  }
  /** Whether digits go in as pencil marks. */
  get notesMode(): boolean {
    return this.takingNotes;
  }
  /** Whether `undo` would do anything. */
  get canUndo(): boolean {
    return !this.locked && (this.history.played > 0 || this.beforeRestart !== null);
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
      if (cell === this.cycling) return null;
      return atOnce || value === this.checked[cell] ? value : this.puzzle.givens[cell];
    });
    return this.rules.faults(shown, this.solution);
  }

  /** Continues from a saved attempt at the same puzzle. One that does not fit it is refused. */
  restore(saved: Attempt): void {
    const attempt = readAttempt(this.puzzle, saved);
    if ('code' in saved && saved.code !== this.puzzleCode)
      throw new PuzzleError('BAD_OPTION', 'The attempt belongs to another puzzle: its code differs.');
    this.history = new History(this.history.start, attempt.moves, attempt.played);
    this.details = attempt;
    this.won = isSolved(this.puzzle, this.board.grid);
    this.clock = new Clock(this.time, attempt.milliseconds);
    this.cycling = this.drag = this.beforeRestart = null;
    this.changed('view');
  }

  /** Puts the cursor on a cell. */
  select(cell: number): void {
    this.cursorCell = wholeOption('cell', cell, 0, this.solution.length - 1);
    if (cell !== this.cycling) this.cycling = null;
    this.emit('view');
  }

  /** Moves the cursor, stopping at the edges. */
  step(right: number, down: number): void {
    const { width, height } = this.puzzle;
    const within = (place: number, side: number): number => Math.max(0, Math.min(side - 1, place));
    const row = within(Math.floor(this.cursorCell / width) + down, height);
    this.select(row * width + within((this.cursorCell % width) + right, width));
  }

  /** Enters a value or a note under the cursor. The same one again takes it out. */
  enter(value: number, asNote = false): void {
    if (!this.valuesAt(this.cursorCell).includes(value)) return;
    this.playAtCursor(this.rules.enter(this.board, this.cursorCell, value, asNote || this.takingNotes));
  }

  /** Empties the cell under the cursor. */
  clear(): void {
    this.playAtCursor([[this.cursorCell, null, 0]]);
  }

  /** Gives the cell under the cursor its next value. Its errors show only after `settle`; `paint` extends the move. */
  cycle(backwards = false): void {
    const cell = this.cursorCell;
    if (this.locked || this.puzzle.givens[cell] !== null) return;
    const order = [null, ...this.valuesAt(cell)];
    const value =
      order[(order.indexOf(this.board.grid[cell]) + (backwards ? order.length - 1 : 1)) % order.length];
    this.history.advance(applyMoves(this.board, [[[cell, value, 0]]]));
    this.moved(new Drag(cell, this.puzzle.width), cell);
  }

  /** Shows any errors of the cell last cycled, which are hidden while the player may still be tapping. */
  settle(): void {
    this.cycling = null;
    this.emit('view');
  }

  /** Copies the value of the last `cycle` along its row or column towards `cell`, as part of the same move. */
  paint(cell: number): void {
    const { drag, history, puzzle } = this;
    wholeOption('cell', cell, 0, this.solution.length - 1);
    if (!drag || this.locked || cell === drag.from) return;
    const cells = drag.cellsTo(cell);
    const value = this.board.grid[drag.from];
    const takes = (at: number): boolean => value === null || this.valuesAt(at).includes(value);
    const open = cells.filter(
      (at) => puzzle.givens[at] === null && this.board.grid[at] !== value && takes(at),
    );
    this.cursorCell = cells[cells.length - 1];
    if (open.length === 0) return this.emit('view');
    const painted = applyMoves(this.board, [open.map((at) => [at, value, 0])]);
    history.goTo(history.played - 1);
    history.advance(painted);
    this.moved(drag);
  }

  /** Switches between entering digits and pencil marks. */
  toggleNotes(): void {
    this.takingNotes = !this.takingNotes;
    this.emit('view');
  }

  /** Pencils every candidate in, as one move. */
  autoNotes(): void {
    this.advance(this.rules.withAutoNotes(this.board));
  }

  /** Makes one move of whatever differs in `position`, such as the result of `applyHint`. */
  setPosition(position: AnyPosition): void {
    const dense = withoutHoles(position);
    checkPosition(this.puzzle, dense);
    this.advance(this.rules.boardOf({ ...dense, grid: [...dense.grid] }));
  }

  /** Takes the last move back, or the restart of a solved puzzle. */
  undo(): void {
    if (!this.beforeRestart || this.locked) return this.goTo(this.history.played - 1);
    this.restore(this.beforeRestart);
    this.emit('move');
  }

  /** Makes the move last undone again. */
  redo(): void {
    this.goTo(this.history.played + 1);
  }

  /** Empties the board as one move, with the clock running on. A solved puzzle starts afresh. Both can be undone. */
  restart(): void {
    if (!this.won) return this.advance(this.history.start);
    const { attempt } = this;
    this.restore(FRESH_ATTEMPT);
    this.beforeRestart = attempt;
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

  /** Undoes to just before the oldest mistake still on the board, and returns how many moves that took. Counts as a hint. */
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
    if (!this.won) this.update({ paused: Boolean(paused) });
  }

  /** The clock runs only while the game can be seen. */
  setVisible(visible: boolean): void {
    if (visible === this.visible) return;
    this.visible = visible;
    this.changed(visible || this.locked ? 'view' : 'state');
  }

  private playAtCursor(move: Move): void {
    if (this.puzzle.givens[this.cursorCell] === null) this.advance(applyMoves(this.board, [move]));
  }

  private advance(board: Board): void {
    if (!this.locked && this.history.advance(board)) this.moved();
  }

  private goTo(count: number): void {
    const changes = this.locked ? [] : this.history.goTo(count);
    if (changes.length === 1) this.cursorCell = changes[0][0];
    if (changes.length > 0) this.moved();
  }

  private moved(drag: Drag | null = null, cycling: number | null = null): void {
    const { grid } = this.board;
    this.won = !grid.includes(null) && isSolved(this.puzzle, grid);
    this.drag = drag;
    this.beforeRestart = null;
    this.cycling = this.won ? null : cycling;
    this.checked = this.checked.map((value, cell) => (value === grid[cell] ? value : null));
    this.changed('move');
    if (this.won) this.emit('solved');
  }

  private update(details: Partial<Session['details']>): void {
    this.details = { ...this.details, ...details };
    this.changed('state');
  }

  private changed(event: SessionEvent): void {
    this.clock.setRunning(this.visible && !this.locked);
    this.emit(event);
  }
}
