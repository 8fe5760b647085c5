import { mount, unmount, type ComponentProps } from 'svelte';
import Example from './Example.svelte';

/** Puts a live example in the place of a prerendered one, which has the same size. Returns how to take it down. */
export function mountExample(target: Element, props: ComponentProps<typeof Example>): () => void {
  target.replaceChildren();
  const example = mount(Example, { target, props });
  return () => void unmount(example);
}
