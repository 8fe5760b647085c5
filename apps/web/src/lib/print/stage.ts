/** How far a pack or a book has come. All its puzzles are generated first, and then drawn. */
export interface Stage {
  name: 'generating' | 'drawing';
  done: number;
  total: number;
}

/** The share of both stages together that is done, from 0 to 1. */
export function shareDone({ name, done, total }: Stage): number {
  return (done / Math.max(1, total) + (name === 'drawing' ? 1 : 0)) / 2;
}
