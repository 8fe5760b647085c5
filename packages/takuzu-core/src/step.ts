import type { Piece } from './puzzle';
import type { Sign } from './signs';

/** A piece in a cell. */
export interface Placement {
  cell: number;
  value: Piece;
}

/** A row or a column, counted from 0. */
export interface Line {
  direction: 'row' | 'column';
  index: number;
}

interface LineStep {
  /** The line that the reasoning stays in. */
  line: Line;
  /** The pieces that follow. */
  place: Placement[];
}

/** Three alike are forbidden, so the ends of a pair, or the gap between two alike, take the other kind. */
export interface NeighbourStep extends LineStep {
  technique: 'pair' | 'gap';
  /** The kind that stands twice. */
  kind: Piece;
  /** The two cells that hold it. */
  cells: number[];
}

/** A piece gives the cell across its sign, or makes the two empty cells beside it, joined by `=`, the other kind. */
export interface SignStep extends LineStep {
  technique: 'sign' | 'equal-pair';
  /** The kind of that piece. */
  kind: Piece;
  /** The one cell that holds it. */
  cells: number[];
  /** The one sign. */
  signs: Sign[];
}

/** A line holds its whole share of `kind`, so its empty cells take the other. */
export interface CountStep extends LineStep {
  technique: 'count';
  kind: Piece;
  /** The cells that hold `kind`. */
  cells: number[];
}

/** Every way to finish a line agrees on some cells. */
export interface CompletionStep extends LineStep {
  technique: 'last-of-kind' | 'two-of-kind' | 'line-analysis';
  /** The kind that the line has least room for. */
  kind: Piece;
  /** How many more of `kind` the line has room for. */
  room: number;
  /** Full parallel lines that the conclusion needs to differ from; only `line-analysis` has any. */
  twins: Line[];
  /** The signs of the line that the conclusion needs, if it needs any. */
  signs?: Sign[];
}

/** One way to fill a line's last two cells would copy a full parallel line. */
export interface TwinLinesStep extends LineStep {
  technique: 'twin-lines';
  /** The full lines that must not be copied: one, or two on a line of odd length. */
  twins: Line[];
  /** The signs of the line that the conclusion needs, if it needs any. */
  signs?: Sign[];
}

/** A piece that a supposition forces, and why. */
export interface Link extends Placement {
  technique: 'pair' | 'gap' | 'sign' | 'equal-pair' | 'count';
  line: Line;
  /** The cells that force it. They hold the other kind, except across an `=`. */
  cells: number[];
  /** The one sign of a `sign` or `equal-pair`. */
  signs?: Sign[];
}

/** A broken rule: three alike, too many of one kind in a line, two full lines the same, or a sign. */
export type Conflict =
  | { rule: 'triple'; cells: number[]; line: Line; kind: Piece }
  | { rule: 'count'; cells: number[]; line: Line; kind: Piece }
  | { rule: 'twin-lines'; cells: number[]; lines: Line[] }
  | { rule: 'sign'; cells: number[]; line: Line; same: boolean };

/** A supposed piece leads to a broken rule, so its cell takes the other kind. */
export interface WhatIfStep {
  technique: 'what-if';
  place: Placement[];
  suppose: Placement;
  /** The forced pieces that the dead end depends on, in order. */
  chain: Link[];
  deadEnd: Conflict;
}

/** A line that no way of filling it can finish. */
export interface UnfinishableLine {
  rule: 'unfinishable';
  /** All cells of the line. */
  cells: number[];
  line: Line;
  /** The full lines that it could only have been finished as a copy of. */
  twins: Line[];
  /** The signs of the line that the conclusion needs, if it needs any. */
  signs?: Sign[];
}

/** As a what-if, but every other technique may be used on the way to the dead end. It is beyond expert. */
export interface DeepWhatIfStep {
  technique: 'deep-what-if';
  place: Placement[];
  suppose: Placement;
  /** The steps that follow from the supposition, in order, with only the pieces that the dead end depends on. */
  chain: Exclude<Step, WhatIfStep>[];
  deadEnd: Conflict | UnfinishableLine;
}

/** A step of the solver with `{ deep: true }`. */
export type DeepStep = Step | DeepWhatIfStep;

/** One deduction with its evidence, tagged by `technique`. It holds no text. */
export type Step = NeighbourStep | SignStep | CountStep | CompletionStep | TwinLinesStep | WhatIfStep;

/** The id of a technique. */
export type Technique = Step['technique'];
