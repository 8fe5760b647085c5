<!-- @component A dashed frame and a question mark on each doubtful cell. It fills a layer over a grid. -->
<script lang="ts">
  let { doubts, columns }: { doubts: readonly number[]; columns: number } = $props();
</script>

{#each doubts as cell (cell)}
  <span data-doubt={cell} aria-hidden="true" style:--x={cell % columns} style:--y={Math.floor(cell / columns)}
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
    inset: max(3px, 9%);
    border: 2px dashed #d97400;
    border-radius: 12%;
    content: '';
  }

  span::after {
    position: absolute;
    top: -2px;
    right: -2px;
    width: 1.2em;
    border-radius: 50%;
    background: #ffb02e;
    color: black;
    font-size: clamp(8px, 30cqh, 15px);
    font-weight: 800;
    line-height: 1.2;
    text-align: center;
    content: '?';
  }
</style>
