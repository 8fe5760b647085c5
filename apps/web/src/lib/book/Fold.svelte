<!-- @component Fields that few people need, behind a line that opens them. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import { ChevronRight } from 'lucide';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** Opens it. Only the visitor closes it again, so that a field does not vanish while it is being mended. */
    needed?: boolean;
    children: Snippet;
  }

  let { label, needed = false, children }: Props = $props();

  function openIfNeeded(details: HTMLDetailsElement): void {
    if (needed) details.open = true;
  }
</script>

<details class="wide" {@attach openIfNeeded}>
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
