<!-- @component One cell of the picture close up, or two with pointers to the line between them. -->
<script lang="ts">
  import { cellName } from '@puzzles/grid';
  import { middleOfCells } from '@puzzles/grid/internal';
  import { showAround } from './canvas';
  import type { Doubt } from './doubts';
  import type { ScanMessages } from './messages';
  import type { ReadPicture } from './scanner.svelte';

  let { picture, cells, words }: { picture: ReadPicture; cells: Doubt; words: ScanMessages['review'] } =
    $props();

  /** In cells. A close-up takes in the borders and signs around them, and enough of their neighbours to compare. */
  const SIDE = { one: 1.8, two: 2.4 };

  const { width } = $derived(picture.puzzle);
  const names = $derived(cells.map((cell) => cellName(cell, width)));
  const cellSide = $derived(picture.straight.width / width);
  const [first, last] = $derived([cells[0], cells[1] ?? cells[0]]);
  const [x, y] = $derived(middleOfCells(width, cells));
  const middle = $derived({ x: x * cellSide, y: y * cellSide });
  const side = $derived(cellSide * (first === last ? SIDE.one : SIDE.two));
</script>

<div
  class={['close-up', { beside: last === first + 1, below: last === first + width }]}
  role="img"
  aria-label={words.closeUp(names.join(', '))}
  aria-live="off"
>
  <canvas width="288" height="288" {@attach showAround(picture.straight, middle, side)}></canvas>
  {#if first !== last}{#each names as name (name)}<span>{name}</span>{/each}{/if}
</div>

<style>
  .close-up {
    position: relative;
    width: var(--close-up);
    height: var(--close-up);
    overflow: hidden;
    border: 1px solid var(--pz-line);
    border-radius: var(--pz-radius);
    background: var(--pz-shade);
  }

  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }

  span {
    position: absolute;
    top: 0;
    left: 0;
    padding: 0 3px;
    background: var(--pz-accent);
    color: var(--pz-surface);
    font-size: 0.6875rem;
    font-weight: 700;
    line-height: 1.15;
  }

  .beside span + span {
    inset: 0 0 auto auto;
  }

  .below span + span {
    inset: auto auto 0 0;
  }

  /* Two arrowheads at the rim, which leave the line itself bare. */
  :is(.beside, .below)::after {
    position: absolute;
    inset: 0;
    background: #f08c00;
    clip-path: polygon(43% 0, 57% 0, 50% 11%, 50% 89%, 57% 100%, 43% 100%, 50% 89%, 50% 11%);
    content: '';
    forced-color-adjust: none;
  }

  .below::after {
    rotate: 90deg;
  }
</style>
