<!-- @component A layer over a grid's cells. What is in it can place itself by `--across` and `--down`, a cell's sides. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    grid: HTMLElement;
    /** In cells. */
    width: number;
    height: number;
    /** Otherwise taps go through to the cells. */
    takesTaps?: boolean;
    children: Snippet;
  }

  let { grid, width, height, takesTaps = false, children }: Props = $props();

  /** Beside the grid, the layer pans with it. Inside it, it would break its rows for a screen reader. */
  function besideGrid(layer: HTMLElement): () => void {
    grid.after(layer);
    return () => layer.remove();
  }
</script>

<div hidden>
  <div
    class="layer"
    style:--across="calc(100% / {width})"
    style:--down="calc(100% / {height})"
    style:pointer-events={takesTaps ? undefined : 'none'}
    {@attach besideGrid}
  >
    {@render children()}
  </div>
</div>

<style>
  .layer {
    position: absolute;
    inset: 0;
    z-index: 2;
    touch-action: manipulation;
  }
</style>
