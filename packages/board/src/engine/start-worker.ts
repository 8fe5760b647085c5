// Vite emits the worker's files for any bundle that imports this, so the custom elements must not.

/** Starts the engines' worker in a site built with Vite. */
export function startWorker(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}
