import type * as games from '@puzzles/games';
import type { Statement, Title } from './wording';

/** A puzzle of either game. */
export type AnyPuzzle = games.Puzzle;

/** A position of either game. */
export type AnyPosition = games.Position;

/** A step of either game's solver. */
export type AnyStep = games.Step;

/** The id of a technique of either game. */
export type Technique = games.Technique | 'deep-what-if';

/** A piece or digit in a cell. */
export interface Placement {
  cell: number;
  value: number;
}

/** What a hint shows on the board and does to it. */
interface HintBase {
  /** The game that it was found for. `applyHint` refuses it for the other. */
  game?: games.GameName;
  /**
   * A wrong entry comes first, then notes that lack a cell's true digit, then the simplest step. If there
   * is none, a `stuck` hint places one cell from the solution.
   */
  kind: 'mistake' | 'lost-note' | 'step' | 'solved' | 'stuck';
  /** The technique of a `step`; otherwise `null`. */
  technique: Technique | null;
  /** The line or region that the nudge points at. Lighting it up does not give the answer. */
  area: number[];
  /** The cells that change, or are wrong. */
  focus: number[];
  /** The other cells that the reasoning uses. */
  evidence: number[];
  /** The signs of a Takuzu that the reasoning uses, if it uses any. */
  signs?: games.Sign[];
  /** The pieces or digits that follow. */
  place: Placement[];
  /** The candidates that go. */
  eliminate: Placement[];
  /** The notes to put back: for a `lost-note`, or in a cell with partial notes that a step strikes from. */
  restore: Placement[];
  /** For a what-if, the entry that is tried. A step that reasons with a line's signs may be told as one too. */
  suppose: Placement | null;
  /** For a what-if, the forced entries in order, without the supposition. */
  chain: Placement[];
  /** For a Suguru's deep what-if, the candidates that go along its chain. */
  chainStrikes?: Placement[];
  /** For a what-if, the cells where it breaks. */
  deadEnd: number[];
}

/** What to do next and why, in words and as cells to light up. */
export interface Hint extends HintBase {
  /** The technique's name, or a heading for the other kinds. */
  title: string;
  /** Where to look, without the answer. */
  nudge: string;
  /** Why, naming the real cells and values. */
  text: string;
  /** For a what-if, `text` cut into the supposition, each link, and the dead end with the conclusion. */
  parts?: HintPart[];
}

/** A part of a what-if's text, to be read with the chain drawn up to there. */
export interface HintPart {
  text: string;
  /** How many entries of the hint's `chain` have been made by the end of this part. */
  chain: number;
  /** The same for its `chainStrikes`. */
  strikes: number;
}

/** A part of a what-if before it is put into a language. */
export type CluePart = Omit<HintPart, 'text'> & { reasons: Statement[] };

/** The messages that `explain` turns into a nudge and a text. */
interface Script {
  /** @internal */
  title?: Title;
  /** @internal */
  nudge: Statement;
  /** @internal */
  reasons: Statement[];
  /** @internal For each part, the index of its first reason. */
  parts?: (Omit<HintPart, 'text'> & { from: number })[];
}

/** A hint before it is put into a language: plain data that can leave a worker. */
export interface Clue extends HintBase {
  /** For `explain` alone. Its contents may change with any release, so do not read or store it. */
  script: Script;
}

/** The cells of some placements, each once. */
export function cellsOf(placements: readonly Placement[]): number[] {
  return [...new Set(placements.map(({ cell }) => cell))];
}

/** A clue with the fields in `base`, and the others empty. By default its focus is the cells that change. */
export function makeClue(
  base: Pick<HintBase, 'kind'> & Partial<HintBase>,
  nudge: Statement,
  reasons: Statement[],
): Clue {
  const { place = [], eliminate = [], restore = [], chain = [], evidence = [] } = base;
  const { focus = cellsOf([...place, ...eliminate, ...restore]), signs = [], ...others } = base;
  const eachSign = new Map(
    signs.map(({ cells: [low, high], same }) => [`${low} ${high}`, { cells: [low, high] as const, same }]),
  );
  return {
    technique: null,
    area: [],
    suppose: null,
    deadEnd: [],
    ...others,
    ...(signs.length > 0 && { signs: [...eachSign.values()] }),
    focus,
    evidence: [...new Set(evidence)].filter((cell) => !focus.includes(cell)).sort((a, b) => a - b),
    place,
    eliminate,
    restore,
    chain: chain.map(({ cell, value }) => ({ cell, value })),
    script: { nudge, reasons },
  };
}

/** As `makeClue`, for a what-if whose reasons come in parts. */
export function makeClueInParts(
  base: Pick<HintBase, 'kind'> & Partial<HintBase>,
  nudge: Statement,
  parts: CluePart[],
): Clue {
  const clue = makeClue(base, nudge, []);
  clue.script.parts = parts.map(({ reasons, ...drawn }) => ({
    ...drawn,
    from: clue.script.reasons.push(...reasons) - reasons.length,
  }));
  return clue;
}
