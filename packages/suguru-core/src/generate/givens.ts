import type { Level, Random } from '@puzzles/grid';
import { eliminationsUpTo } from '../deduce';
import { shortestWhatIf } from '../steps/what-if';
import { Digger } from './digger';
import type { Layout } from './layout';

const SHARES: Record<Level, number> = { easy: 0.32, medium: 0.26, hard: 0.23, expert: 0 };

/** The cells to give so that the layout is a puzzle of exactly `level`, or `null`. */
export function chooseGivens(layout: Layout, level: Level, random: Random): number[] | null {
  const digger = new Digger(layout, level);
  const { board, solution } = digger;
  const scattered = digger.scatter(random);
  if (scattered.length === 0) return null;
  const givens = digger.prune(scattered);
  const below = {
    easy: 0,
    medium: eliminationsUpTo('medium') & ~1,
    hard: eliminationsUpTo('medium'),
    expert: eliminationsUpTo('hard'),
  }[level];
  digger.reveal(givens, below);
  if (level !== 'easy' && board.isFull) return null;
  for (const cell of random.shuffle(solution.map((_, index) => index))) {
    if (givens.length >= SHARES[level] * solution.length) break;
    if (givens.includes(cell)) continue;
    board.checkpoint();
    digger.reveal([cell], below);
    if (level !== 'easy' && board.isFull) board.rollBack();
    else {
      board.commit();
      givens.push(cell);
    }
  }
  while (level === 'expert' && !board.isFull) {
    const step = shortestWhatIf(board, solution);
    if (!step || step.chain.length > 10) return null;
    digger.reveal([step.suppose.cell], below);
  }
  return givens;
}
