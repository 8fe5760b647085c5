import { MAX_TEXT_LENGTH, PuzzleError } from '@puzzles/grid';
import {
  commonLength,
  faultOf,
  hasDrawnSigns,
  isListedSign,
  resultOrRefusal,
  type Fault,
} from '@puzzles/grid/internal';
import type { Puzzle } from '../types';
import { parse, type ParseOptions } from './forms';
import { tooLong } from './lines';
import type { Passage } from './passages';

/** What comes of a text: its puzzle, or else its fault. */
export interface Reading {
  puzzle?: Puzzle;
  fault?: Fault[0];
}

/** Reads a text, without throwing a refusal. */
export function readingOf(text: string, options: ParseOptions): Reading {
  // The text may be only a part of a grid, which the extra disc would refuse for its shape.
  const result = resultOrRefusal(() => parse(text, { ...options, extraDisc: false }));
  return result instanceof PuzzleError ? { fault: faultOf(result)?.[0] } : { puzzle: result };
}

/** Roughly how many cells a row has. It serves only to compare rows that are written alike. */
function widthOf(row: string): number {
  const fields = row.split(row.split('|').length > 3 ? '|' : /[,;\t]/);
  return fields.length > 2 ? fields.length : (row.match(/-1|\d\d(?=\s+\d)|[^\s|"]/gu)?.length ?? 0);
}

/** One or more passages, with the blank lines between them, so that line numbers stay right. */
export class Excerpt {
  /** Whether it was found to be a puzzle of its own. Later grids of the same size are then taken as whole without solving. */
  isWhole = false;
  private cached: Reading | undefined;

  private constructor(
    readonly options: ParseOptions,
    readonly line: number,
    /** The line after its last. */
    readonly end: number,
    readonly text: string,
    readonly rows: readonly string[],
    /** The grids that it was joined from, if more than one. */
    readonly parts: readonly Excerpt[] = [],
  ) {}

  static of({ line, lines, rows }: Omit<Passage, 'kind'>, options: ParseOptions): Excerpt {
    return new Excerpt(options, line, line + lines.length, lines.join('\n'), rows);
  }

  get reading(): Reading {
    return (this.cached ??= readingOf(this.text, this.options));
  }

  get width(): number {
    return commonLength(this.rows.slice(0, 5).map(widthOf));
  }

  /** Whether it is a Takuzu with signs, even a faulty one. */
  get hasSigns(): boolean {
    const { puzzle, fault } = this.reading;
    if (puzzle) return puzzle.game === 'takuzu' && puzzle.signs !== undefined;
    return fault === 'straySign' || fault === 'crossOrSign' || this.rows.some(hasDrawnSigns);
  }

  /** Whether it is a list of signs, and no grid. */
  get isSignList(): boolean {
    const { rows } = this;
    if (!rows.slice(0, 4).some(isListedSign)) return false;
    return rows.every(isListedSign) || this.reading.fault === 'signsAlone';
  }

  /** Whether anything stands above its first row. */
  get hasHeading(): boolean {
    return !this.text.startsWith(this.rows[0]);
  }

  /** This and the next as one. With `asParts`, the two are remembered as separate grids. */
  joinedTo(next: Excerpt, asParts = false): Excerpt {
    const gap = next.line - this.end + 1;
    if (this.text.length + gap + next.text.length > MAX_TEXT_LENGTH) throw tooLong(this.text);
    const text = this.text + '\n'.repeat(gap) + next.text;
    const parts = asParts ? [...(this.parts.length > 0 ? this.parts : [this]), next] : [];
    return new Excerpt(this.options, this.line, next.end, text, [...this.rows, ...next.rows], parts);
  }

  /** Its rows in groups of `count`, or none if it holds anything but a title and rows. */
  cutEvery(count: number): Excerpt[] {
    const { options, rows, text, end } = this;
    if (!text.endsWith(rows.join('\n')) || rows.length % count > 0 || text.includes('#')) return [];
    return Array.from({ length: rows.length / count }, (_, index) => {
      const lines = rows.slice(index * count, (index + 1) * count);
      return Excerpt.of({ line: end - rows.length + index * count, lines, rows: lines }, options);
    });
  }
}
