import { LEVELS, type Level } from '@puzzles/grid';
import { eliminationsUpTo, type Deducer } from '../deduce';
import { shortestWhatIf } from '../steps/what-if';

/** A point at which the lower levels run out, so that a solver needs the puzzle's own. */
export interface Hurdle {
  /** The cell that is filled next. */
  cell: number;
  /** For a what-if, the length of its chain, exactly as `nextStep` will give it. */
  links?: number;
}

function nextHurdle(deducer: Deducer, solution: readonly number[], level: Level): Hurdle {
  const { board } = deducer;
  if (level === 'expert') {
    const whatIf = shortestWhatIf(board, solution);
    if (whatIf) return { cell: whatIf.suppose.cell, links: whatIf.chain.length };
  } else {
    const start = board.filledCount;
    board.checkpoint();
    deducer.deduce(eliminationsUpTo(level), start + 1);
    const moved = board.filledCount > start;
    board.rollBack();
    if (moved) return { cell: board.history[start] };
  }
  throw new Error(`Digging left a puzzle that is not ${level}.`);
}

/** The hurdles on the way from `givens` to `solution`, for a level above easy that gets there. */
export function findHurdles(
  deducer: Deducer,
  solution: readonly number[],
  givens: readonly number[],
  level: Level,
): Hurdle[] {
  const { board } = deducer;
  const below = eliminationsUpTo(LEVELS[LEVELS.indexOf(level) - 1]);
  const hurdles: Hurdle[] = [];
  board.checkpoint();
  deducer.give(givens, solution, below);
  while (!board.isFull) {
    const hurdle = nextHurdle(deducer, solution, level);
    hurdles.push(hurdle);
    deducer.give([hurdle.cell], solution, below);
  }
  board.rollBack();
  return hurdles;
}
