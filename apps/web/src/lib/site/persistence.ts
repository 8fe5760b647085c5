import { GAME_NAMES } from '@puzzles/games';
import type { Progress } from '@puzzles/play';

function hasAnything(progress: Progress): boolean {
  return GAME_NAMES.some(
    (game) =>
      progress.lessons(game).size > 0 ||
      progress.statistics(game).length > 0 ||
      progress.games(game).some(({ saved }) => saved.moves.length > 0),
  );
}

/** Whether the browser has agreed never to clear this site's storage by itself. */
export async function isPersistent(): Promise<boolean> {
  // Browsers offer this only on secure pages.
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

/**
 * Asks the browser to keep this site's storage, and resolves when it has answered. Firefox passes the question on
 * to the visitor, so it is put only once there is something to keep.
 */
export async function requestPersistence(progress: Progress): Promise<void> {
  if (!navigator.storage?.persist || (await isPersistent())) return;
  await new Promise<void>((resolve) => {
    const check = (): void => {
      if (!hasAnything(progress)) return;
      stop();
      resolve();
    };
    const stop = progress.subscribe(check);
    check();
  });
  await navigator.storage.persist().catch(() => false);
}
