<!-- @component Marks the doubts on the board that is being edited, for the eye and for screen readers. -->
<script lang="ts">
  import GridLayer from '../GridLayer.svelte';
  import DoubtMarks from './DoubtMarks.svelte';
  import type { Scanner } from './scanner.svelte';

  interface Props {
    grid: HTMLElement;
    scanner: Scanner;
    /** What a screen reader says of such a cell, after its contents. */
    description: string;
  }

  let { grid, scanner, description }: Props = $props();

  const id = $props.id();
  const { doubts } = $derived(scanner);
  const { width, height } = $derived(scanner.editor.draft);

  $effect(() => {
    const cells = doubts.map((cell) => grid.querySelector(`[data-cell="${cell}"]`));
    for (const cell of cells) cell?.setAttribute('aria-describedby', id);
    return () => cells.forEach((cell) => cell?.removeAttribute('aria-describedby'));
  });
</script>

<GridLayer {grid} {width} {height}><DoubtMarks {doubts} columns={width} /></GridLayer>
<p hidden {id}>{description}</p>
