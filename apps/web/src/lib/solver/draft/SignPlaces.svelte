<!--
  @component The places for signs, laid over a grid while the Signs tool is on. Each is a square on its corner, from
  the middle of one cell to the middle of the next, so together they cover the board and a tap takes the nearest.
-->
<script lang="ts">
  import { middleOfCells, signFinder, signPlaces, type Place } from '@puzzles/grid/internal';
  import GridLayer from '../GridLayer.svelte';
  import type { Editor } from './editor.svelte';

  interface Props {
    editor: Editor;
    grid: HTMLElement;
    /** A place and its sign in words. */
    label: (place: Place) => string;
  }

  let { editor, grid, label }: Props = $props();

  const { width, height } = $derived(editor.draft);
  const places = $derived(signPlaces({ width, height }));
  const signAt = $derived(signFinder(editor.input.signs));

  function cycleBack(event: MouseEvent, place: Place): void {
    event.preventDefault();
    editor.cycleSign(place, true);
  }
</script>

<GridLayer {grid} {width} {height} takesTaps>
  {#each places as place (place)}
    {const [x, y] = $derived(middleOfCells(width, place))}
    <!-- The keyboard reaches the places from the cells, so they are no tab stops. -->
    <button
      type="button"
      tabindex="-1"
      class={{ empty: signAt(place) === null }}
      aria-label={label(place)}
      style:--x={x}
      style:--y={y}
      onclick={() => editor.cycleSign(place)}
      oncontextmenu={(event) => cycleBack(event, place)}
    ></button>
  {/each}
</GridLayer>

<style>
  button {
    position: absolute;
    top: calc(var(--down) * (var(--y) - 0.3536));
    left: calc(var(--across) * (var(--x) - 0.3536));
    width: calc(var(--across) * 0.7072);
    height: calc(var(--down) * 0.7072);
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
    rotate: 45deg;
  }

  /* A diamond, since a dot or a circle would look like a small piece. */
  .empty::before {
    position: absolute;
    inset: 0;
    width: clamp(5px, 22%, 10px);
    height: clamp(5px, 22%, 10px);
    margin: auto;
    border: 1px solid var(--pz-accent);
    border-radius: 1px;
    background: var(--pz-surface);
    content: '';
  }

  @media (hover: hover) {
    button:hover {
      border-radius: 20%;
      background: var(--pz-tint);
    }
  }
</style>
