<!-- @component A page of the pack as it will print, with buttons for the previous and the next. -->
<script lang="ts">
  import type { Paper } from '@puzzles/print';
  import type { PrintMessages } from './messages';
  import Pager from './Pager.svelte';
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

<section aria-label={words.preview} data-paper={paper}>
  <div class="sheet" aria-busy={busy}>
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- the library escapes the title, and a picture file could not use the page's font -->
    {#if preview}{@html preview.svg}{/if}
    <p role="status">{failure === 'failed' ? words.noPreview : ''}</p>
    {#if busy && !preview}
      <p>{words.stages.generating}<progress aria-hidden="true"></progress></p>
    {/if}
  </div>
  <Pager first={page} last={page} {pages} status={preview ? words.page(page, pages) : ''} {words} {onturn} />
</section>

<style>
  /* Paper is white in every theme. */
  .sheet {
    position: relative;
    aspect-ratio: 210 / 297;
    outline: 1px solid var(--pz-line);
    background: white;
    color: black;
    box-shadow: 0 2px 12px rgb(0 0 0 / 10%);
    forced-color-adjust: none;
  }

  /* Letter takes as much space as A4, so that the footer does not move when the page switches to the visitor's paper size. */
  [data-paper='letter']::after {
    display: block;
    padding-top: calc(100% * (297 / 210 - 11 / 8.5));
    content: '';
  }

  [data-paper='letter'] .sheet {
    aspect-ratio: 8.5 / 11;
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

  progress {
    display: block;
    margin: var(--pz-2) auto 0;
    color-scheme: light;
  }
</style>
