<!-- @component A page of the pack as it will print, with buttons for the previous and the next. -->
<script lang="ts">
  import type { Paper } from '@puzzles/print';
  import { ChevronLeft, ChevronRight } from 'lucide';
  import IconButton from './IconButton.svelte';
  import type { PrintMessages } from './messages';
  import type { Previewer } from './previewer.svelte';

  interface Props {
    previewer: Previewer;
    paper: Paper;
    words: PrintMessages;
    onturn: (page: number) => void;
  }

  let { previewer, paper, words, onturn }: Props = $props();

  const { preview, busy, failure } = $derived(previewer);
  const { page, pages } = $derived(preview ?? { page: 1, pages: 1 });
</script>

<section aria-label={words.preview}>
  <div class="sheet" data-paper={paper} aria-busy={busy}>
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- the library escapes the title, and a picture file could not use the page's font -->
    {#if preview}{@html preview.svg}{/if}
    <p role="status">{failure === 'failed' ? words.noPreview : ''}</p>
  </div>
  <div class="pager">
    <IconButton
      label={words.previousPage}
      icon={ChevronLeft}
      enabled={page > 1}
      onclick={() => onturn(page - 1)}
    />
    <span role="status">{preview ? words.page(page, pages) : ''}</span>
    <IconButton
      label={words.nextPage}
      icon={ChevronRight}
      enabled={page < pages}
      onclick={() => onturn(page + 1)}
    />
  </div>
</section>

<style>
  /* Paper is white in every theme. */
  .sheet {
    position: relative;
    aspect-ratio: 210 / 297;
    margin-bottom: var(--pz-1);
    outline: 1px solid var(--pz-line);
    background: white;
    color: black;
    box-shadow: 0 2px 12px rgb(0 0 0 / 10%);
    forced-color-adjust: none;
  }

  /* Letter takes as much space as A4, so that nothing moves when the page switches to the visitor's paper size. */
  [data-paper='letter'] {
    aspect-ratio: 8.5 / 11;
    margin-bottom: calc(100% * (297 / 210 - 11 / 8.5) + var(--pz-1));
  }

  .sheet > :global(svg) {
    position: absolute;
    width: 100%;
    height: 100%;
    text-rendering: geometricPrecision;
  }

  [aria-busy='true'] > :global(svg) {
    opacity: 0.35;
    transition: opacity 150ms 250ms;
  }

  p {
    position: absolute;
    inset: 40% var(--pz-5) auto;
    margin: 0;
    text-align: center;
  }

  .pager {
    display: flex;
    align-items: center;
    justify-content: space-between;
    color: var(--pz-muted);
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
  }
</style>
