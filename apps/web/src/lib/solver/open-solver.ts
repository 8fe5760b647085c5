import { Background } from '$lib/site/background';
import type { Work } from './work';

/** A worker that reads, judges and explains puzzles. */
export function openSolver(): Background<Work> {
  return new Background(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}
