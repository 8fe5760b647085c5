import { PuzzleError } from '@puzzles/grid';

/** Why a well-formed layout gave no puzzle. */
export type LayoutFault =
  /** It is proved that these regions, each a list of its cells, cannot be filled together. */
  | { kind: 'unfillable'; regions: number[][] }
  /** The search ran out of work before it had filled the layout or proved that it cannot be. */
  | { kind: 'undecided' }
  /** The layout can be filled, but no puzzle of the level or stars turned up. */
  | { kind: 'no-puzzle' };

const KINDS: readonly unknown[] = ['unfillable', 'undecided', 'no-puzzle'] satisfies LayoutFault['kind'][];

/** The refusal of `generate` for `regions` that are well formed. Its code is `BAD_PUZZLE` or `GAVE_UP`. */
export class LayoutError extends PuzzleError {
  readonly fault: LayoutFault;

  constructor(fault: LayoutFault, message: string) {
    super(fault.kind === 'unfillable' ? 'BAD_PUZZLE' : 'GAVE_UP', message);
    this.fault = fault;
  }

  /** Without this, every `PuzzleError` would count as one, by the check that it inherits. */
  static override [Symbol.hasInstance](value: unknown): value is LayoutError {
    return value instanceof PuzzleError && KINDS.includes((value as Partial<LayoutError>).fault?.kind);
  }
}
