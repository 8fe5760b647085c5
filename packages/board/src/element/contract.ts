import type { Position, Puzzle } from '@puzzles/games';
import type { Level, PuzzleErrorCode, Stars, Symbols, Symmetry } from '@puzzles/grid';
import type { Hint } from '@puzzles/hints';

/** The attributes of both elements. `code` overrides `daily`, which without `series` overrides the generator's options. */
export interface BoardAttributes {
  /** A puzzle's code, or a link that carries one. */
  code?: string;
  /** Today's daily puzzle, or that of a date such as `2026-12-25`. */
  daily?: boolean | string;
  /** With `daily`: the name of a publisher's own daily, which is made with the options below, except `seed`. */
  series?: string;
  /** The side of a generated puzzle, from 4 to 30. */
  size?: number | `${number}`;
  /** Columns, from 4 to 30. It overrides `size`. Anything else is ignored, or in a series refused. */
  width?: number | string;
  /** Rows, from 4 to 30. The same holds as for `width`. */
  height?: number | string;
  /** From 1 to 7. A series may have seven with commas, from Monday. */
  stars?: Stars | `${Stars}` | `${Stars},${string}`;
  /** The level of a generated puzzle. `master` is beyond expert. */
  level?: Level | 'master';
  /** Makes the first puzzle the same for everybody, and in every release. */
  seed?: number | string;
  /** Suguru only: regions of more than five cells. */
  'larger-regions'?: boolean | '';
  /** Takuzu only: a generated puzzle has = and × signs between its cells. */
  signs?: boolean | '';
  /** Takuzu only: two rows, or two columns, of a generated puzzle may be the same. A shape such as 4×11 needs it. */
  'repeat-lines'?: boolean | '';
  /** The givens of a generated puzzle stand symmetrically. */
  symmetry?: Symmetry;
  /** Takuzu's pieces. By default the reader chooses. */
  symbols?: Symbols;
  /** A language tag. By default the page's, and English if the board has no such language. */
  lang?: string;
  /** By default `auto`, which follows the system. */
  theme?: 'light' | 'dark' | 'auto';
  /** Saves games in `localStorage` under this name. Without it only a series is stored, and with an empty one nothing. A series with a key keeps its streak when its options change. */
  'storage-key'?: string;
  /** How many controls are shown around the grid. By default `full`. */
  controls?: 'full' | 'minimal' | 'none';
  /** Shows the grid alone and takes no input. Properties and methods still work. */
  readonly?: boolean | '';
  /** The link under a shared result: an http or https address. By default the page's. */
  'share-url'?: string;
}

/** The events of both elements. They bubble and cross shadow roots. */
export interface BoardEventMap<BoardPuzzle = Puzzle, BoardPosition = Position> {
  /** A puzzle has been opened and drawn. `level` is `null` for one beyond expert, as Master is. */
  'puzzle-ready': CustomEvent<{ puzzle: BoardPuzzle; code: string; level: Level | null }>;
  /** The position has changed, whether by the player or by a script. */
  'puzzle-move': CustomEvent<{ position: BoardPosition }>;
  /** The move that completes the board has been made. */
  'puzzle-solved': CustomEvent<{ milliseconds: number; hints: number }>;
  /** An attribute or property was refused, or part of the board could not be downloaded (`NOT_LOADED`). */
  'puzzle-error': CustomEvent<{ code: PuzzleErrorCode | 'NOT_LOADED'; message: string }>;
}

/** What both elements can do. */
export interface BoardElement<BoardPuzzle, BoardPosition> extends HTMLElement {
  /** The puzzle on the board, or `null` until there is one. Setting it overrides the attributes. */
  puzzle: BoardPuzzle | null;
  /** The entries on the board, or `null` without a puzzle. Setting it is one move. */
  position: BoardPosition | null;
  /** The `signs` attribute. Whether the puzzle on the board has any is told by `puzzle`. */
  signs: boolean;
  /** Replaces the puzzle by a new one of its size and level. */
  newPuzzle(): Promise<void>;
  /** Empties the board. */
  restart(): void;
  /** Takes the last move back. */
  undo(): void;
  /** Makes the move last undone again. */
  redo(): void;
  /** Shows the next hint and returns it, or `null` if the game is over or paused. */
  hint(): Promise<Hint | null>;

  addEventListener<Type extends keyof BoardEventMap>(
    type: Type,
    listener: (this: this, event: BoardEventMap<BoardPuzzle, BoardPosition>[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: this, event: HTMLElementEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<EventTarget['addEventListener']>): void;
  removeEventListener<Type extends keyof BoardEventMap>(
    type: Type,
    listener: (this: this, event: BoardEventMap<BoardPuzzle, BoardPosition>[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: this, event: HTMLElementEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<EventTarget['removeEventListener']>): void;
}

/** `<takuzu-board>` */
export type TakuzuBoard = BoardElement<Puzzle<'takuzu'>, Position<'takuzu'>>;

/** `<suguru-board>` */
export type SuguruBoard = BoardElement<Puzzle<'suguru'>, Position<'suguru'>>;

declare global {
  interface HTMLElementTagNameMap {
    'takuzu-board': TakuzuBoard;
    'suguru-board': SuguruBoard;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- only an interface merges with the DOM's
  interface GlobalEventHandlersEventMap extends BoardEventMap {}
}
