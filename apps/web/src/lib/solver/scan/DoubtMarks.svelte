<!-- @component A tint and a question mark in each doubtful cell, clear of its lines. It fills a layer over a grid. -->
<script lang="ts">
  import type { Review } from './review.svelte';

  let { review }: { review: Review } = $props();

  const { width } = $derived(review.editor.draft);
</script>

{#each review.cells as cell (cell)}
  <span
    class={{ asked: review.current?.includes(cell) }}
    data-doubt={cell}
    aria-hidden="true"
    style:--x={cell % width}
    style:--y={Math.floor(cell / width)}
  ></span>
{/each}

<style>
  /* Orange with black shows on either theme's board and on any photo, and no hint uses it. */
  span {
    position: absolute;
    top: calc(var(--down) * var(--y));
    left: calc(var(--across) * var(--x));
    width: var(--across);
    height: var(--down);
    container-type: size;
    forced-color-adjust: none;
  }

  span::before {
    position: absolute;
    inset: 15%;
    border-radius: 15%;
    background: rgb(255 176 46 / 22%);
    content: '';
  }

  .asked::before {
    background: rgb(255 176 46 / 42%);
  }

  span::after {
    position: absolute;
    top: 10%;
    right: 10%;
    width: 1.1em;
    border-radius: 50%;
    background: #ffb02e;
    color: black;
    font-size: clamp(7px, 22cqh, 13px);
    font-weight: 800;
    line-height: 1.1;
    text-align: center;
    content: '?';
  }
</style>
