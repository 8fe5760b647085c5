import { afterFrame, Engine, startWorker } from '@puzzles/board/unstable';
import { Progress } from '@puzzles/play';
import { browser } from '$app/environment';
import { requestPersistence } from './persistence';

/** The visitor's games, results and settings. While prerendering there are none. A move is drawn before it is stored. */
export const progress: Progress = new Progress(
  browser ? { storage: () => localStorage, deferSave: afterFrame } : {},
);

/** Resolves when the browser has answered the request to keep that progress. */
export const persistenceAnswered: Promise<void> = browser ? requestPersistence(progress) : Promise.resolve();

/** One worker serves every page. It starts with the first call. */
export const engine: Engine = new Engine(browser ? startWorker : null);
