<!--
  @component Marks the doubts on the board that is being edited, for the eye and for screen readers. On request it
  covers the board with the picture.
-->
<script lang="ts">
  import GridLayer from '../GridLayer.svelte';
  import { showWhole } from './canvas';
  import DoubtMarks from './DoubtMarks.svelte';
  import type { ReadPicture } from './scanner.svelte';

  interface Props {
    grid: HTMLElement;
    picture: ReadPicture;
    /** What a screen reader says of such a cell, after its contents. */
    description: string;
  }

  let { grid, picture, description }: Props = $props();

  const id = $props.id();
  const { review, puzzle } = $derived(picture);
  const { width, height } = $derived(puzzle);

  $effect(() => {
    const cells = review.cells.map((cell) => grid.querySelector(`[data-cell="${cell}"]`));
    for (const cell of cells) cell?.setAttribute('aria-describedby', id);
    return () => cells.forEach((cell) => cell?.removeAttribute('aria-describedby'));
  });
</script>

<GridLayer {grid} {width} {height}><DoubtMarks {review} /></GridLayer>
{#if review.coversBoard}
  <GridLayer {grid} {width} {height} takesTaps>
    <canvas aria-hidden="true" onclick={() => review.coverBoard(false)} {@attach showWhole(picture.straight)}
    ></canvas>
  </GridLayer>
{/if}
<p hidden {id}>{description}</p>

<style>
  canvas {
    display: block;
    width: 100%;
    height: 100%;
    background: white;
  }

  /* The board's signs would otherwise stand on the picture's own. */
  :global(.layer):has(> canvas) {
    z-index: 3;
  }
</style>
