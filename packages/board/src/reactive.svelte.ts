import { untrack } from 'svelte';
import { afterFrame } from './after-frame';

interface Subscribable {
  subscribe(listener: (event: string) => void): () => void;
}

/**
 * Makes a session, table or progress reactive in a component: read it through the function returned. An event for
 * which `canWait` holds is drawn one frame later, so that the board is drawn first.
 */
export function reactive<Source extends Subscribable | null>(
  source: () => Source,
  canWait?: (event: string) => boolean,
): () => Source {
  let changes = $state.raw(0);
  const current = $derived.by(source);
  const changed = (): number => untrack(() => changes++);
  $effect.pre(() =>
    current?.subscribe((event) =>
      canWait && untrack(() => canWait(event)) ? afterFrame(changed) : changed(),
    ),
  );
  return () => {
    void changes;
    return current;
  };
}
