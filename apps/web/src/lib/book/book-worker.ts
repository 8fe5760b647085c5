import { WorkerClient } from '@puzzles/board/unstable-worker';
import type { Work } from './work';

export type BookWorker = WorkerClient<Work>;

/** A worker that reads book files, and makes their previews and PDFs. */
export function createBookWorker(): BookWorker {
  return new WorkerClient(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}
