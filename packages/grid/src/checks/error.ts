/** Why something was refused. */
export type PuzzleErrorCode =
  | 'BAD_OPTION'
  | 'BAD_PUZZLE'
  | 'BAD_CODE'
  | 'NEWER_VERSION'
  | 'BAD_TEXT'
  | 'AMBIGUOUS_TEXT'
  | 'BAD_PICTURE'
  | 'TOO_LARGE'
  | 'NOT_UNIQUE'
  | 'GAVE_UP';

/** Every refusal. Branch on `code`; `message` names the cause for people and may be reworded. */
export class PuzzleError extends Error {
  override readonly name = 'PuzzleError';
  /** Why the call was refused. */
  readonly code: PuzzleErrorCode;
  /** For text, the line at fault, counted from 1. */
  readonly line?: number;

  constructor(code: PuzzleErrorCode, message: string, { line }: { line?: number } = {}) {
    super(line === undefined ? message : `Line ${line}: ${message}`);
    this.code = code;
    this.line = line;
  }

  /**
   * A program may load both the ESM and the CommonJS copy of this class, and `instanceof` must hold for both.
   */
  static override [Symbol.hasInstance](value: unknown): value is PuzzleError {
    return value instanceof Error && value.name === 'PuzzleError' && 'code' in value;
  }
}

/** Any value, short and safe to quote in an error message. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  // Naming a Promise, a Date or a Generator shows what was forgotten, such as an `await`.
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  return kind === 'Object' ? 'an object' : `${/^[AEIO]/.test(kind) ? 'an' : 'a'} ${kind}`;
}

/** The error for a puzzle whose solutions neither counting nor deduction could tell. */
export function undecidedError(): PuzzleError {
  return new PuzzleError(
    'GAVE_UP',
    'The work ran out before this puzzle was shown to have exactly one solution.',
  );
}

/** What `run` returns, or the `PuzzleError` that it throws. Any other error is thrown on. */
export function resultOrRefusal<Result>(run: () => Result): Result | PuzzleError {
  try {
    return run();
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}
