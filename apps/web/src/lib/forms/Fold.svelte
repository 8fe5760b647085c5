<!-- @component Fields that few people need, behind a line that opens them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** Whether it holds a fault or a changed choice, which opens it. Only the visitor closes it again, so that a field does not vanish while it is being mended. */
    needed?: boolean;
    children: Snippet;
  }

  let { label, needed = false, children }: Props = $props();

  // As a derived value it opens the fold only when it turns true, not at every change to what it is made from.
  const isNeeded = $derived(needed);
  let details: HTMLDetailsElement;

  export function open(): void {
    details.open = true;
  }

  $effect(() => {
    if (isNeeded) open();
  });
</script>

<details class="folded wide" bind:this={details}>
  <summary>{label}</summary>
  <div class="fields">{@render children()}</div>
</details>
