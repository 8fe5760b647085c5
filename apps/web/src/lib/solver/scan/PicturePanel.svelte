<!-- @component The straightened picture with its doubts, as large as the board, and what can be done with it. -->
<script lang="ts">
  import { cellOf, GridView, Icon, type Messages } from '@puzzles/board/unstable';
  import { Crop, ImageOff } from 'lucide';
  import { on } from 'svelte/events';
  import GridLayer from '../GridLayer.svelte';
  import { showWhole } from './canvas';
  import DoubtMarks from './DoubtMarks.svelte';
  import type { ScanMessages } from './messages';
  import type { ReadPicture, Scanner } from './scanner.svelte';

  interface Props {
    scanner: Scanner;
    picture: ReadPicture;
    /** Whether the board shows its cursor. */
    editing: boolean;
    messages: Messages;
    words: ScanMessages;
  }

  let { scanner, picture, editing, messages, words }: Props = $props();

  let grid: HTMLElement | undefined = $state();
  const { editor } = $derived(scanner);
  const { width, height } = $derived(picture.puzzle);
  const followsCursor = $derived(editing && scanner.matching !== null);

  /** A tap on the picture chooses that cell of the board, and changes nothing in it. */
  function input(element: HTMLElement): () => void {
    grid = element;
    return on(element, 'click', (event) => {
      if (followsCursor) editor.cursor = cellOf(event) ?? editor.cursor;
    });
  }
</script>

<section aria-label={words.picture} data-picture>
  <!-- The picture covers a board of its own, which gives it the other board's size and coordinates. -->
  <div class="picture" role="img" aria-label={words.straightened}>
    <div aria-hidden="true"><GridView puzzle={picture.puzzle} {messages} {input} /></div>
    {#if grid}
      <GridLayer {grid} {width} {height}>
        <canvas {@attach showWhole(picture.straight)}></canvas>
        {#if followsCursor}
          <span style:--x={editor.cursor % width} style:--y={Math.floor(editor.cursor / width)}></span>
        {/if}
        <DoubtMarks doubts={scanner.doubts} columns={width} />
      </GridLayer>
    {/if}
  </div>
  <div class="actions">
    <button type="button" class="pz-button" onclick={() => scanner.adjust(picture.framing)}>
      <Icon icon={Crop} />{words.corners.title}
    </button>
    <button type="button" class="pz-button" onclick={() => scanner.remove()}>
      <Icon icon={ImageOff} />{words.remove}
    </button>
  </div>
  <p class="muted">{words.privacy}</p>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--pz-2);
  }

  .picture {
    height: var(--board);
  }

  .picture > div {
    height: 100%;
  }

  canvas {
    display: block;
    width: 100%;
    height: 100%;
    background: white;
  }

  span {
    position: absolute;
    top: calc(var(--down) * var(--y));
    left: calc(var(--across) * var(--x));
    width: var(--across);
    height: var(--down);
    border: 2px solid #2f7bff;
    box-shadow: 0 0 0 1px white;
    forced-color-adjust: none;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--pz-1);
    justify-content: center;
  }

  button.pz-button {
    padding-inline: var(--pz-3);
    font-size: 0.875rem;
  }

  p {
    margin: 0;
    font-size: 0.8125rem;
    line-height: 1.35;
    text-align: center;
  }
</style>
