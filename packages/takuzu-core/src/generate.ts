import { choiceOption, dailyLevel, PuzzleError, Random, readGenerateOptions } from '@puzzles/grid';
import type { CommonGenerateOptions, Level, Seed } from '@puzzles/grid';
import { Board } from './board';
import { Deducer } from './deduce';
import { dig } from './generate/dig';
import { fillGrid } from './generate/fill';
import { findHurdles } from './generate/hurdles';
import type { Piece, Puzzle } from './puzzle';

/** What to generate. Without a `level`, sides up to 8 are easy, up to 12 medium, and longer ones hard. */
export interface GenerateOptions extends CommonGenerateOptions {
  /** Whether no two rows, and no two columns, may be the same. True if left out. */
  distinctLines?: boolean;
}

/** A new puzzle with its only solution. */
export interface Generated {
  puzzle: Puzzle;
  /** The full grid. */
  solution: readonly Piece[];
  /** The puzzle's exact level. */
  level: Level;
  /** The seed that was given, or the one that was drawn. */
  seed: Seed;
}

const DEFAULT_SIZE = 10;
const DAILY_SIZE = 10;
const TRIES = 2000;

function classicLevel(longerSide: number): Level {
  return longerSide <= 8 ? 'easy' : longerSide <= 12 ? 'medium' : 'hard';
}

/**
 * Makes a puzzle of exactly the level asked for, 10×10 by default. Every even square from 6×6 to 30×30
 * works at every level; where another shape has no such puzzle, it throws `GAVE_UP`.
 */
export function generate(options: GenerateOptions = {}): Generated {
  const { width, height, seed, ...asked } = readGenerateOptions(options, DEFAULT_SIZE, 'distinctLines');
  const { distinctLines = true } = options;
  choiceOption('distinctLines', distinctLines, [true, false]);
  const level = asked.level ?? classicLevel(Math.max(width, height));
  const random = new Random(`takuzu ${width} ${height} ${level} ${distinctLines} ${seed}`);
  const board = new Board({ width, height, distinctLines });
  const deducer = new Deducer(board);
  for (let tries = 0; tries < TRIES; tries++) {
    const solution = fillGrid(deducer, random);
    if (!solution) continue;
    let kept = dig(deducer, solution, random.shuffle([...solution.keys()]), level);
    if (level === 'expert') kept = dig(deducer, solution, kept, level, 3);
    const givens = new Array<Piece | null>(solution.length).fill(null);
    for (const cell of kept) givens[cell] = solution[cell] as Piece;
    if (level !== 'easy') {
      board.undoTo(0);
      board.load(givens);
      const { count, chains } = findHurdles(deducer, solution, level);
      if (count === 0 || chains.some((links) => links > 10)) continue;
    }
    const puzzle: Puzzle = { game: 'takuzu', width, height, givens, distinctLines };
    return { puzzle, solution: [...solution] as Piece[], level, seed };
  }
  throw new PuzzleError(
    'GAVE_UP',
    `Found no ${level} Takuzu of ${width}×${height}. Try another size or level.`,
  );
}

/** The 10×10 puzzle of a calendar date such as `2026-12-25`, the same for everybody. */
export function daily(date: string): Generated {
  return generate({ size: DAILY_SIZE, level: dailyLevel(date), seed: `daily-${date}` });
}
