<!-- @component Fields that few people need, behind a line that opens them. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import { ChevronRight } from 'lucide';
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

<details class="wide" bind:this={details}>
  <summary><Icon icon={ChevronRight} />{label}</summary>
  <div class="fields">{@render children()}</div>
</details>

<style>
  summary {
    display: flex;
    gap: var(--pz-1);
    align-items: center;
    min-height: var(--pz-target);
    border-radius: var(--pz-radius);
    color: var(--pz-accent);
    font-size: 0.9375rem;
    font-weight: 500;
    line-height: 1.25;
    list-style: none;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  [open] > summary > :global(svg) {
    rotate: 90deg;
  }
</style>
