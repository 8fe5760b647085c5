import { Background } from '$lib/site/background';
import type { Search } from './worker';

interface Searcher {
  search(...wanted: Parameters<Search>): Promise<string | null>;
  stop(): void;
}

/** Searches for positions in a worker. Once it is stopped, or has reported a failure, it finds nothing. */
export function startSearcher(onfailure: () => void): Searcher {
  const background = new Background<Search>(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  let stopped = false;
  return {
    async search(...wanted) {
      try {
        return stopped ? null : await background.run((search) => search(...wanted));
      } catch {
        stopped = true;
        onfailure();
        return null;
      }
    },
    stop() {
      stopped = true;
      background.cancel();
    },
  };
}
