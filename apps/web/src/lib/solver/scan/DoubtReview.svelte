<!-- @component The cursor's cell of the picture close up, and the way through the doubts. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import { cellName } from '@puzzles/grid';
  import { ArrowDown, Check, ChevronRight } from 'lucide';
  import { showAround } from './canvas';
  import type { ScanMessages } from './messages';
  import type { ReadPicture, Scanner } from './scanner.svelte';

  interface Props {
    scanner: Scanner;
    picture: ReadPicture;
    /** How the tool that is on works, or the draft's unusual rules. */
    toolHelp: string;
    rules: string;
    words: ScanMessages['review'];
  }

  let { scanner, picture, toolHelp, rules, words }: Props = $props();

  /** In cells. The close-up takes in the cell's borders and signs, and enough of its neighbours to compare them. */
  const CLOSE_UP_SIDE = 1.8;

  const { editor, doubts } = $derived(scanner);
  const { cursor, draft } = $derived(editor);
  const name = $derived(cellName(cursor, draft.width));
  const isDoubtful = $derived(doubts.includes(cursor));
  const side = $derived(picture.straight.width / draft.width);
  const middle = $derived({
    x: ((cursor % draft.width) + 0.5) * side,
    y: (Math.floor(cursor / draft.width) + 0.5) * side,
  });
  const heading = $derived.by(() => {
    if (doubts.length === 0) return picture.doubts.length === 0 ? words.sure : words.done;
    return isDoubtful ? words.check(name, doubts.length) : words.left(doubts.length);
  });

  function showWholePicture(): void {
    document.querySelector('[data-picture]')?.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class="review">
  <div class="close-up" role="img" aria-label={words.closeUp(name)} aria-live="off">
    <canvas width="288" height="288" {@attach showAround(picture.straight, middle, side * CLOSE_UP_SIDE)}
    ></canvas>
    <span>{name}</span>
  </div>
  <p>
    <strong>{heading}</strong>
    <span class={['muted', { advice: !toolHelp }]}>
      {toolHelp || (doubts.length > 0 ? words.mend[draft.game] : words.compare)}
    </span>
    {#if rules && doubts.length === 0 && !toolHelp}<strong>{rules}</strong>{/if}
  </p>
  {#if doubts.length > 0}
    {const hasOther = $derived(doubts.length > 1 || !isDoubtful)}
    <div class="buttons">
      <button
        type="button"
        class="pz-button"
        aria-disabled={!isDoubtful}
        onclick={() => isDoubtful && scanner.confirm()}
      >
        <Icon icon={Check} />{words.confirm}
      </button>
      <button
        type="button"
        class="pz-button"
        aria-disabled={!hasOther}
        onclick={() => scanner.goToNextDoubt()}
      >
        {words.next}<Icon icon={ChevronRight} />
      </button>
    </div>
  {:else if !toolHelp}
    <button type="button" class="pz-button whole" onclick={showWholePicture}>
      <Icon icon={ArrowDown} />{words.showWhole}
    </button>
  {/if}
</div>

<style>
  /* It keeps its height as the doubts go, so that the keypad under it holds still. */
  .review {
    --close-up: 6rem;
    display: grid;
    grid-template: 1fr auto / var(--close-up) minmax(0, 1fr);
    gap: var(--pz-1) var(--pz-2);
    min-height: 7.25rem;
  }

  .close-up {
    position: relative;
    grid-row: 1 / -1;
    align-self: center;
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

  .close-up span {
    position: absolute;
    top: 0;
    left: 0;
    padding: 1px 5px;
    border-bottom-right-radius: 6px;
    background: var(--pz-accent);
    color: var(--pz-surface);
    font-size: 0.6875rem;
    font-weight: 700;
    line-height: 1.3;
  }

  p {
    align-self: center;
    margin: 0;
  }

  strong {
    display: block;
    font-weight: 600;
  }

  .buttons {
    display: flex;
    gap: var(--pz-1);
  }

  button.pz-button {
    flex: 1;
    gap: var(--pz-1);
    padding-inline: var(--pz-1);
    outline-offset: -2px;
    font-size: 0.875rem;
  }

  @media (max-width: 559px), (max-height: 499px) {
    p {
      font-size: 0.8125rem;
      line-height: 1.25;
    }
  }

  @media (max-width: 359px) {
    .review {
      --close-up: 5rem;
    }
  }

  /* A phone on its side has room for one low row. */
  @media (min-width: 560px) and (max-height: 499px) {
    .review {
      --close-up: 4rem;
      grid-template: auto / var(--close-up) minmax(0, 1fr) auto;
      align-items: center;
      min-height: 0;
    }

    .advice {
      display: none;
    }
  }

  @media (min-width: 800px) and (min-height: 500px) {
    .review {
      --close-up: 7.25rem;
      min-height: 8.5rem;
      column-gap: var(--pz-3);
    }
  }

  /* Here the picture is beside the board. */
  @media (orientation: landscape) and (min-width: 1024px) and (min-height: 500px) {
    button.whole {
      display: none;
    }
  }
</style>
