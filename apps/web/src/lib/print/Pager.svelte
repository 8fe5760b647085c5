<!-- @component The buttons that turn a preview's pages, on either side of where it stands. -->
<script lang="ts">
  import { ChevronLeft, ChevronRight } from 'lucide';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';
  import type { PrintMessages } from './messages';

  interface Props {
    /** The first and the last page in view. */
    first: number;
    last: number;
    pages: number;
    /** Says which pages those are. */
    status: string;
    words: PrintMessages;
    /** Stands before the status. */
    children?: Snippet;
    onturn: (page: number) => void;
  }

  let { first, last, pages, status, words, children, onturn }: Props = $props();
</script>

<div class="pager">
  <IconButton
    label={words.previousPage}
    icon={ChevronLeft}
    enabled={first > 1}
    onclick={() => onturn(first - 1)}
  />
  <div class="place">
    {@render children?.()}
    <span role="status">{status}</span>
  </div>
  <IconButton
    label={words.nextPage}
    icon={ChevronRight}
    enabled={last < pages}
    onclick={() => onturn(last + 1)}
  />
</div>

<style>
  .pager {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: var(--pz-2);
    align-items: start;
    margin-top: var(--pz-2);
  }

  .place {
    display: flex;
    flex-wrap: wrap;
    gap: var(--pz-1) var(--pz-4);
    align-items: center;
    justify-content: center;
    min-height: var(--pz-target);
    color: var(--pz-muted);
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
  }

  .place > :global(div) {
    flex: 0 1 14rem;
  }

  span {
    min-width: 9.5rem;
    text-align: center;
  }
</style>
