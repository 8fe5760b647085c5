import type { GameName } from '@puzzles/grid';
import { blankDraft, withGiven, type Draft } from './draft';
import { carve } from './regions';

const FIRST_SIDE = 6;
const MOST_UNDOS = 500;

/** The puzzle being entered, with its cursor and history. */
export class Editor {
  draft: Draft = $state.raw(blankDraft('takuzu', FIRST_SIDE, FIRST_SIDE));
  cursor = $state(0);
  /** The cells of the region being drawn, or `null` while the pen is up. */
  stroke: readonly number[] | null = $state.raw(null);

  private past: readonly Draft[] = $state.raw([]);
  private future: readonly Draft[] = $state.raw([]);
  /** The draft as it was when the pen went down. */
  private beforeStroke = this.draft;
  private readonly setAside: Partial<Record<GameName, Draft>> = {};

  /** `onchange` hears of every new draft. */
  constructor(private readonly onchange: () => void) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Replaces the draft in a way that can be undone. */
  change(draft: Draft): void {
    this.liftPen();
    this.record(draft);
  }

  /** Starts afresh from a draft. */
  open(draft: Draft): void {
    this.past = this.future = [];
    this.liftPen();
    this.show(draft);
  }

  undo(): void {
    if (!this.canUndo) return;
    const [draft, ...past] = this.past;
    [this.past, this.future] = [past, [this.draft, ...this.future]];
    this.liftPen();
    this.show(draft);
  }

  redo(): void {
    if (!this.canRedo) return;
    const [draft, ...future] = this.future;
    [this.past, this.future] = [[this.draft, ...this.past], future];
    this.liftPen();
    this.show(draft);
  }

  /** Each game keeps its own board. */
  chooseGame(game: GameName): void {
    this.change(this.setAside[game] ?? blankDraft(game, FIRST_SIDE, FIRST_SIDE));
  }

  clear(): void {
    this.change(blankDraft(this.draft.game, this.draft.width, this.draft.height));
    this.cursor = 0;
  }

  enter(value: number | null): void {
    this.change(withGiven(this.draft, this.cursor, value));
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

  lowerPen(): void {
    this.beforeStroke = this.draft;
    this.stroke = [];
  }

  /** Adds a cell to the region being drawn, if there is one. The whole stroke is one step to undo. */
  trace(cell: number): void {
    const { stroke, beforeStroke } = this;
    this.cursor = cell;
    if (!stroke || stroke.includes(cell) || beforeStroke.game !== 'suguru') return;
    this.stroke = [...stroke, cell];
    const drawn = carve(beforeStroke, this.stroke);
    if (this.draft === beforeStroke) this.record(drawn);
    else this.show(drawn);
  }

  liftPen(): void {
    this.stroke = null;
  }

  private record(draft: Draft): void {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    this.past = [this.draft, ...this.past.slice(0, MOST_UNDOS - 1)];
    this.future = [];
    this.show(draft);
  }

  private show(draft: Draft): void {
    if (draft.width !== this.draft.width || draft.height !== this.draft.height) this.cursor = 0;
    this.draft = this.setAside[draft.game] = draft;
    this.onchange();
  }
}
