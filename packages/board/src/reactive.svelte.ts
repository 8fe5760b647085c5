import { untrack } from 'svelte';

interface Subscribable {
  subscribe(listener: () => void): () => void;
}

/** Makes a session, table or progress reactive in a component: read it through the function returned. */
export function reactive<Source extends Subscribable | null>(source: () => Source): () => Source {
  let changes = $state(0);
  const current = $derived.by(source);
  $effect.pre(() => current?.subscribe(() => untrack(() => changes++)));
  return () => {
    void changes;
    return current;
  };
}
