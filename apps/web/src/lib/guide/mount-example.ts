// A file of its own, so that the game page downloads `Example` only when the reader scrolls to one.
import { mount, unmount, type ComponentProps } from 'svelte';
import Example from './Example.svelte';

/** Replaces a prerendered example with an interactive one of the same size, and returns a function to unmount it. */
export function mountExample(target: Element, props: ComponentProps<typeof Example>): () => void {
  target.replaceChildren();
  const example = mount(Example, { target, props });
  return () => void unmount(example);
}
