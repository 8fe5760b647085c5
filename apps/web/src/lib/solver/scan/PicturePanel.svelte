<!-- @component The straightened picture with its doubts, as large as the board, and what can be done with it. -->
<script lang="ts">
  import { cellOf, GridView, Icon } from '@puzzles/board/unstable';
  import { blankPuzzle } from '@puzzles/games';
  import { ClipboardPaste, ImageOff } from 'lucide';
  import { on } from 'svelte/events';
  import GridLayer from '../GridLayer.svelte';
  import type { SolverTexts } from '../messages';
  import { showWhole } from './canvas';
  import DoubtMarks from './DoubtMarks.svelte';
  import type { ReadPicture, Scanner } from './scanner.svelte';

  interface Props {
    scanner: Scanner;
    picture: ReadPicture;
    /** Whether the board shows its cursor. */
    editing: boolean;
    texts: SolverTexts;
    /** Pasting is offered here, since the button for the corners has taken its usual place. */
    onpaste: () => void;
  }

  let { scanner, picture, editing, texts, onpaste }: Props = $props();

  let grid: HTMLElement | undefined = $state();
  const { messages } = $derived(texts.language);
  const words = $derived(texts.scanWords);
  const { editor } = $derived(scanner);
  const { game, width, height } = $derived(picture.puzzle);
  const blank = $derived(blankPuzzle(game, width, height));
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
  <!-- A board of its own gives the picture its size and coordinates. It is blank, so nothing read can show through. -->
  <div class="picture" role="img" aria-label={words.straightened}>
    <div aria-hidden="true"><GridView puzzle={blank} {messages} {input} /></div>
    {#if grid}
      <GridLayer {grid} {width} {height}>
        <canvas {@attach showWhole(picture.straight)}></canvas>
        {#if followsCursor}
          <span style:--x={editor.cursor % width} style:--y={Math.floor(editor.cursor / width)}></span>
        {/if}
        {#if scanner.matching}<DoubtMarks review={picture.review} />{/if}
      </GridLayer>
    {/if}
  </div>
  <div class="actions">
    {#if editing}
      <button type="button" class="pz-button" onclick={onpaste}>
        <Icon icon={ClipboardPaste} />{texts.words.paste.open}
      </button>
    {/if}
    <button type="button" class="pz-button" onclick={() => scanner.remove()}>
      <Icon icon={ImageOff} />{words.remove}
    </button>
  </div>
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

  /* Only the cursor's corners show, and inside the cell, so that its borders and signs stay bare. */
  span {
    position: absolute;
    top: calc(var(--down) * (var(--y) + 0.1));
    left: calc(var(--across) * (var(--x) + 0.1));
    width: calc(var(--across) * 0.8);
    height: calc(var(--down) * 0.8);
    border: 2px solid #2f7bff;
    mask:
      linear-gradient(black 25%, transparent 0 75%, black 0),
      linear-gradient(to right, black 25%, transparent 0 75%, black 0);
    mask-composite: intersect;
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
</style>
