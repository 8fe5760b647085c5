import { wrap } from 'comlink';
import type { Search } from './worker';

interface Searcher {
  search(...wanted: Parameters<Search>): Promise<string | null>;
  stop(): void;
}

/** Searches for positions in a worker. A worker that fails is reported, and finds nothing. */
export function startSearcher(onfailure: () => void): Searcher {
  const fail = (): null => {
    onfailure();
    return null;
  };
  try {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      fail();
    });
    const search = wrap<Search>(worker);
    return { search: (...wanted) => search(...wanted).catch(fail), stop: () => worker.terminate() };
  } catch {
    return { search: async () => fail(), stop: () => undefined };
  }
}
