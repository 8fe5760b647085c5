import { blankPuzzle, withGiven, type Puzzle } from '@puzzles/games';
import type { GameName } from '@puzzles/grid';
import { changedPlace, signFinder, type Place } from '@puzzles/grid/internal';
import { inputFor } from '../games';
import type { DraftInput } from '../games/game-module';

const FIRST_SIDE = 6;
const MOST_UNDOS = 500;
/** What tapping a place goes through: no sign, = and ×. */
const SIGN_ORDER = [null, true, false];

/** The puzzle being entered, with its cursor and history. */
export class Editor {
  draft: Puzzle = $state.raw(blankPuzzle('takuzu', FIRST_SIDE, FIRST_SIDE));
  readonly input: DraftInput = $derived(inputFor(this.draft));
  cursor = $state(0);
  /** The cells of the region being drawn, or `null` if none is. */
  stroke: readonly number[] | null = $state.raw(null);
  /** Whether the Signs tool is on, so that taps enter signs and not pieces. */
  enteringSigns = $state(false);
  /** Whether the tool that makes givens is on, so that its choices stand in the keypad's place. */
  makingGivens = $state(false);
  /** The sign that has been typed and waits for an arrow key to give its side: `true` for = and `false` for ×. */
  typedSign: boolean | null = $state(null);
  /** The place whose sign the last change set or took away, if it changed just one. */
  changedPlace: Place | null = $state.raw(null);

  /** Whether the last key typed a row's last cell. */
  hasTypedRow = false;

  private past: readonly Puzzle[] = $state.raw([]);
  private future: readonly Puzzle[] = $state.raw([]);
  /** The draft as it was when the stroke began. */
  private beforeStroke = this.draft;
  /** The rule about equal lines in the last draft that had no signs. */
  private distinctWithoutSigns = true;
  private readonly lastDrafts: Partial<Record<GameName, Puzzle>> = {};

  /** `onchange` is called for every new draft. */
  constructor(private readonly onchange: () => void) {}

  /** Whether nothing has been entered. */
  get isBlank(): boolean {
    return !this.input.hasDrawing && !this.hasGivens;
  }

  get hasGivens(): boolean {
    return this.draft.givens.some((given) => given !== null);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Whether this is the draft, or one that Undo leads back to. */
  comesFrom(draft: Puzzle): boolean {
    return this.draft === draft || this.past.includes(draft);
  }

  /** Replaces the draft in a way that can be undone. */
  change(draft: Puzzle): void {
    this.endStroke();
    this.record(draft);
  }

  /** Starts afresh from a draft. */
  open(draft: Puzzle): void {
    this.past = this.future = [];
    this.distinctWithoutSigns = true;
    this.putToolsDown();
    this.show(draft);
  }

  undo(): void {
    if (!this.canUndo) return;
    const [draft, ...past] = this.past;
    [this.past, this.future] = [past, [this.draft, ...this.future]];
    this.endStroke();
    this.show(draft);
  }

  redo(): void {
    if (!this.canRedo) return;
    const [draft, ...future] = this.future;
    [this.past, this.future] = [[this.draft, ...this.past], future];
    this.endStroke();
    this.show(draft);
  }

  /** Each game keeps its own board. */
  chooseGame(game: GameName): void {
    this.change(this.lastDrafts[game] ?? blankPuzzle(game, FIRST_SIDE, FIRST_SIDE));
  }

  clear(): void {
    this.change(blankPuzzle(this.draft.game, this.draft.width, this.draft.height));
    this.cursor = 0;
  }

  enter(value: number | null): void {
    this.change(withGiven(this.draft, this.cursor, value));
  }

  /** Gives the cursor's cell its next value, or its previous one, in a game where tapping does that. */
  cycle(backwards = false): void {
    const { tapOrder } = this.input;
    if (!tapOrder) return;
    const next = tapOrder.indexOf(this.draft.givens[this.cursor]) + (backwards ? -1 : 1);
    this.enter(tapOrder[(next + tapOrder.length) % tapOrder.length]);
  }

  /** Gives a place its next sign, or its previous one. */
  cycleSign(place: Place, backwards = false): void {
    const next = SIGN_ORDER.indexOf(signFinder(this.input.signs)(place)) + (backwards ? -1 : 1);
    this.setSign(place, SIGN_ORDER[(next + SIGN_ORDER.length) % SIGN_ORDER.length]);
  }

  /**
   * Puzzles with signs let lines repeat, so the first sign brings that rule. Taking the last one away brings back
   * the rule from before, so a stray tap leaves nothing behind.
   */
  setSign(place: Place, same: boolean | null): void {
    const { signs, withSign, distinctLines } = this.input;
    if (!withSign || !distinctLines) return;
    const isLastGone = same === null && signs.length === 1;
    const distinct = isLastGone ? this.distinctWithoutSigns : signs.length > 0 && distinctLines.on;
    this.change(withSign(place, same, distinct));
  }

  /** Moves the cursor, and stops at the edges. */
  step(right: number, down: number): void {
    const { width, height } = this.draft;
    const within = (place: number, length: number): number => Math.max(0, Math.min(length - 1, place));
    const [column, row] = [this.cursor % width, Math.floor(this.cursor / width)];
    this.cursor = within(row + down, height) * width + within(column + right, width);
  }

  /** Moves the cursor in reading order, as typing does. */
  advance(cells: 1 | -1): void {
    if (this.cursor + cells in this.draft.givens) this.cursor += cells;
  }

  beginStroke(): void {
    this.beforeStroke = this.draft;
    this.stroke = [];
  }

  /** Adds a cell to the region being drawn, if there is one. The whole stroke is one step to undo. */
  addToStroke(cell: number): void {
    const { stroke, beforeStroke } = this;
    this.cursor = cell;
    if (!stroke || stroke.includes(cell)) return;
    const drawn = inputFor(beforeStroke).withRegion?.([...stroke, cell]);
    if (!drawn) return;
    this.stroke = [...stroke, cell];
    if (this.draft === beforeStroke) this.record(drawn);
    else this.show(drawn);
  }

  endStroke(): void {
    this.stroke = null;
  }

  /** Ends the stroke and turns the other tools off. */
  putToolsDown(): void {
    this.endStroke();
    this.enteringSigns = this.makingGivens = false;
    this.typedSign = null;
  }

  private record(draft: Puzzle): void {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    this.past = [this.draft, ...this.past.slice(0, MOST_UNDOS - 1)];
    this.future = [];
    this.show(draft);
  }

  private show(draft: Puzzle): void {
    const isResized = draft.width !== this.draft.width || draft.height !== this.draft.height;
    const { signs, withSign, distinctLines, layout } = inputFor(draft);
    if (isResized) this.cursor = 0;
    if (!withSign) this.enteringSigns = false;
    if (!layout) this.makingGivens = false;
    if (distinctLines && signs.length === 0) this.distinctWithoutSigns = distinctLines.on;
    this.typedSign = null;
    this.hasTypedRow = false;
    this.changedPlace = isResized ? null : changedPlace(this.input.signs, signs);
    this.draft = this.lastDrafts[draft.game] = draft;
    this.onchange();
  }
}
