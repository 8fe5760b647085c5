import { checkPosition, encode, isSolved, PuzzleError, type Level } from '@puzzles/games';
import { LEVELS } from '@puzzles/grid';
import { checkOptionNames, choiceOption, numberOfCode, wholeOption } from '@puzzles/grid/internal';
import { FRESH_ATTEMPT, readAttempt, type Attempt } from './attempt';
import { applyMoves, boardOf, moveBetween, withoutHoles } from './board';
import type { AnyPosition, AnyPuzzle, Board, Grid, Move } from './board';
import type { Deal } from './dealer';
import { Drag } from './drag';
import { Emitter } from './emitter';
import { ErrorMarker } from './error-marks';
import { rulesFor } from './games';
import { ERROR_MARKS, type ErrorMarks, type Fault, type PlayRules, type ShownFault } from './games/rules';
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
  private readonly marker: ErrorMarker;
  private history: History;
  private clock: Clock;
  private details: Omit<Attempt, 'moves' | 'played' | 'milliseconds' | 'mistakesShown'> = FRESH_ATTEMPT;
  private won = false;
  private visible = true;
  private cursorCell = 0;
  private key: number | 'erase' | null = null;
  /** Set while `paint` may extend the last move. */
  private drag: Drag | null = null;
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
    this.marker = new ErrorMarker(this.rules, this.puzzle.givens, this.solution);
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
    const { checkpoint, paused, hints, hinted, notesMode } = this.details;
    const mistakesShown = this.marker.mistakes;
    const { moves, played } = this.history;
    return {
      moves,
      played,
      checkpoint,
      milliseconds: this.clock.milliseconds,
      paused,
      hints,
      hinted,
      ...(mistakesShown.length > 0 && { mistakesShown }),
      ...(notesMode && { notesMode }),
    };
  }
  /** Whether no cell is empty. */
  get full(): boolean {
    return !this.board.grid.includes(null);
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
    return this.details.notesMode ?? false;
  }
  /** What `useKey` enters, for a player who chooses the digit first. */
  get chosenKey(): number | 'erase' | null {
    return this.key;
  }
  /** Which errors show without Check. At first, none. */
  get errorMarks(): ErrorMarks {
    return this.marker.marks;
  }
  /**
   * The errors to draw: those of `errorMarks`, and those found by `check` and not changed since. It is the same
   * object for as long as its content is the same.
   */
  get shownFaults(): ReadonlyMap<number, readonly ShownFault[]> {
    return this.marker.shown;
  }
  /** How many different mistakes `shownFaults` has shown in this attempt. */
  get mistakes(): number {
    return this.marker.mistakes.length;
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
    return this.marker.faults(this.board.grid, atOnce);
  }

  /** Chooses which errors show without Check. */
  setErrorMarks(marks: ErrorMarks): void {
    if (choiceOption('marks', marks, ERROR_MARKS) === this.marker.marks) return;
    this.marker.marks = marks;
    this.showErrors();
  }

  /** Continues from a saved attempt at the same puzzle. One that does not fit it is refused. */
  restore(saved: Attempt): void {
    const attempt = saved === FRESH_ATTEMPT ? saved : readAttempt(this.puzzle, saved);
    if ('code' in saved && saved.code !== this.puzzleCode)
      throw new PuzzleError('BAD_OPTION', 'The attempt belongs to another puzzle: its code differs.');
    this.history = new History(this.history.start, attempt.moves, attempt.played);
    this.details = attempt;
    this.won = this.full && isSolved(this.puzzle, this.board.grid);
    this.clock = new Clock(this.time, attempt.milliseconds);
    this.marker.cycling = this.drag = this.beforeRestart = null;
    this.marker.mistakes = attempt.mistakesShown ?? [];
    // No mistake is counted here: the attempt may come from another tab, in which the player is still tapping.
    this.marker.update(this.board);
    this.changed('view');
  }

  /** Puts the cursor on a cell. */
  select(cell: number): void {
    this.cursorCell = wholeOption('cell', cell, 0, this.solution.length - 1);
    if (cell === (this.marker.cycling ?? cell)) this.emit('view');
    else this.settle();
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
    this.playAtCursor(this.rules.enter(this.board, this.cursorCell, value, asNote || this.notesMode));
  }

  /** Empties the cell under the cursor. */
  clear(): void {
    this.playAtCursor([[this.cursorCell, null, 0]]);
  }

  /** Chooses the digit, or the eraser, for `useKey`. The same one again, or `null`, chooses none. */
  chooseKey(key: number | 'erase' | null): void {
    if (key !== 'erase' && key !== null) wholeOption('key', key, 0, 9);
    this.key = key === this.key ? null : key;
    this.emit('view');
  }

  /** Puts the cursor on a cell, and enters or erases there with the chosen key, if there is one. */
  useKey(cell: number, asNote = false): void {
    this.select(cell);
    if (this.key === 'erase') this.clear();
    else if (this.key !== null) this.enter(this.key, asNote);
  }

  /** Gives the cell under the cursor its next value. Its errors show only after `settle`; `paint` extends the move. */
  cycle(backwards = false): void {
    const cell = this.cursorCell;
    if (this.locked || this.puzzle.givens[cell] !== null) return;
    const order = [null, ...this.valuesAt(cell)];
    const value =
      order[(order.indexOf(this.board.grid[cell]) + (backwards ? order.length - 1 : 1)) % order.length];
    this.history.advance(this.boardAfterMove([[cell, value, 0]]));
    this.moved(new Drag(cell, this.puzzle.width), cell);
  }

  /** Shows any errors of the cell last cycled, which are hidden while the player may still be tapping. */
  settle(): void {
    this.marker.cycling = null;
    this.showErrors();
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
    const painted = this.boardAfterMove(open.map((at) => [at, value, 0]));
    history.goTo(history.played - 1);
    history.advance(painted);
    this.moved(drag);
  }

  /** Switches between entering digits and pencil marks. */
  toggleNotes(): void {
    this.update({ notesMode: !this.notesMode });
  }

  /** Pencils every candidate in, as one move. */
  autoNotes(): void {
    this.advance(this.rules.withAutoNotes(this.board));
  }

  /** Makes one move of whatever differs in `position`. The board is then exactly that position. */
  setPosition(position: AnyPosition): void {
    this.advance(this.boardAt(position));
  }

  /** Like `setPosition`, for the result of `applyHint`: a digit that it erases gives back the notes that it took. */
  playHint(position: AnyPosition): void {
    this.advance(this.boardAfterMove(moveBetween(this.board, this.boardAt(position))));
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
    this.restore({ ...FRESH_ATTEMPT, notesMode: this.notesMode });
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

  /**
   * Undoes to just before the oldest mistake still on the board, and returns how many moves that took. If there was
   * a mistake, it counts as a hint.
   */
  backToLastCorrect(): number {
    const { played } = this.history;
    const correct = this.history.lastCorrect(this.solution);
    if (this.locked || correct === played) return 0;
    this.countHint(null);
    this.goTo(correct);
    return played - this.history.played;
  }

  /** Marks the errors now on the board, lost notes included, and returns how many cells have an error in an entry. */
  check(): number {
    this.marker.check(this.board);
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
    if (this.won) return;
    this.details = { ...this.details, paused: Boolean(paused) };
    this.countMistakes();
    this.changed('state');
  }

  /** The clock runs only while the game can be seen. */
  setVisible(visible: boolean): void {
    if (visible === this.visible) return;
    this.visible = visible;
    this.changed(visible || this.locked ? 'view' : 'state');
  }

  private playAtCursor(move: Move): void {
    if (this.puzzle.givens[this.cursorCell] === null) this.advance(this.boardAfterMove(move));
  }

  /** The board after a player's move, in which erased digits give back the notes that they took. */
  private boardAfterMove(move: Move): Board {
    const { board, moves, played } = this.history;
    return this.rules.withNotesBack(moves.slice(0, played), board, applyMoves(board, [move]));
  }

  private boardAt(position: AnyPosition): Board {
    const dense = withoutHoles(position);
    checkPosition(this.puzzle, dense);
    return this.rules.boardOf({ ...dense, grid: [...dense.grid] });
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
    this.won = this.full && isSolved(this.puzzle, this.board.grid);
    this.drag = drag;
    this.beforeRestart = null;
    this.marker.cycling = this.won ? null : cycling;
    this.countMistakes(this.history.cellInPassing);
    this.changed('move');
    if (this.won) this.emit('solved');
  }

  /** Brings `shownFaults` up to date, and says whether it shows a new mistake. A paused board shows nothing. */
  private countMistakes(tappedThrough: number | null = null): boolean {
    this.marker.update(this.board);
    return !this.locked && this.marker.count(this.history, tappedThrough);
  }

  private showErrors(): void {
    this.emit(this.countMistakes() ? 'state' : 'view');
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
