import type { Table } from '@puzzles/play';
import type { Notice } from './game/context.svelte';
import { reactive } from './reactive.svelte';

/**
 * Hides a page's notice from the player's next move on, because on a phone it has the clock's place. It is back
 * while the game is paused or solved. Call this while a component starts.
 */
export function untilNextMove(table: () => Table | null, notice: () => Notice | null): () => Notice | null {
  const liveTable = reactive(table);
  const session = $derived(liveTable()?.session ?? null);
  const liveSession = reactive(() => session);
  const text = $derived(notice()?.text);
  let moved = $state.raw(false);
  const hidden = $derived(moved && !liveSession()?.solved && !liveSession()?.attempt.paused);

  $effect.pre(() => {
    void text;
    moved = false;
    return session?.subscribe((event) => event === 'move' && (moved = true));
  });

  return () => (hidden ? null : notice());
}
