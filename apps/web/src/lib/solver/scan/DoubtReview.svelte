<!-- @component The doubt at the cursor with its part of the picture close up, and the way through the doubts. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import { cellName, type Symbols } from '@puzzles/grid';
  import { signFinder, type Place } from '@puzzles/grid/internal';
  import { ArrowLeftRight, ChevronRight } from 'lucide';
  import { untrack } from 'svelte';
  import SymbolsSelect from '$lib/site/SymbolsSelect.svelte';
  import type { SolverTexts } from '../messages';
  import type { SolverModel } from '../solver-model.svelte';
  import CloseUp from './CloseUp.svelte';
  import type { Doubt } from './doubts';
  import PairMends from './PairMends.svelte';
  import type { ReadPicture } from './scanner.svelte';

  interface Props {
    model: SolverModel;
    picture: ReadPicture;
    /** How the tool that is on works, if one is. */
    toolHelp: string;
    /** The draft's unusual rules, if it has any. */
    rules: string;
    texts: SolverTexts;
  }

  let { model, picture, toolHelp, rules, texts }: Props = $props();

  const PIECES: Record<Symbols, [string, string]> = {
    shapes: ['●', '○'],
    digits: ['1', '0'],
    letters: ['X', 'O'],
  };

  let confirmButton: HTMLElement | undefined = $state();
  let asked: Doubt | undefined;
  let lastKey = '';

  const { messages } = $derived(texts.language);
  const words = $derived(texts.scanWords.review);
  const { symbols } = $derived(model);
  const { review } = $derived(picture);
  const { editor, open, current } = $derived(review);
  const { draft, input } = $derived(editor);
  const nameOf = (cell: number): string => cellName(cell, draft.width);

  function between(place: Place): keyof typeof words.pair {
    const { layout, signs } = input;
    if (layout) return layout.regions[place[0]] === layout.regions[place[1]] ? 'noBorder' : 'border';
    const same = signFinder(signs)(place);
    return same === null ? 'noSign' : same ? 'same' : 'different';
  }

  const [heading, advice] = $derived.by(() => {
    if (open.length === 0) {
      const isAsRead = review.all.length === 0 && draft === picture.puzzle;
      return [isAsRead ? words.sure : words.done, words.compare];
    }
    const left = words.left(open.length);
    if (!current) return [left, ''];
    if (current.length === 1) return [words.cell(nameOf(current[0])), `${words.mend[draft.game]} ${left}`];
    return [words.pair[between(current)](nameOf(current[0]), nameOf(current[1])), `${words.both} ${left}`];
  });

  // An edit that mends the doubt goes on to the next, unless more of it may follow: Enter goes through a cell's
  // pieces, and a tool stays where it is working.
  $effect(() => {
    const isMended = asked !== undefined && review.all.includes(asked) && !open.includes(asked);
    untrack(() => {
      if (isMended && lastKey !== 'Enter' && !editor.stroke && !editor.enteringSigns) review.goOn(asked);
    });
    asked = current;
  });

  // An analysis takes this panel's place, and needs the board.
  $effect(() => {
    const shown = review;
    return () => shown.coverBoard(false);
  });
</script>

<svelte:window
  onkeydowncapture={({ key, target }) => (lastKey = target instanceof HTMLButtonElement ? '' : key)}
  onpointerdowncapture={() => (lastKey = '')}
/>

<div class={['review', { done: open.length === 0 }]}>
  {#if open.length > 0}
    <div class="beside"><CloseUp {picture} cells={current ?? [editor.cursor]} {words} /></div>
  {/if}
  <p>
    <strong>{heading}</strong>
    <span class={['muted', { advice: !toolHelp && open.length === 0 }]}>{toolHelp || advice}</span>
    {#if rules && open.length === 0 && !toolHelp}<span class="muted">{rules}</span>{/if}
  </p>
  {#if open.length > 0}
    <!-- The last two buttons hold still from one doubt to the next, so that a repeated tap changes nothing. -->
    <div class="buttons">
      {#if current?.length === 2}
        <PairMends
          {picture}
          place={current}
          {words}
          closeLabel={messages.close}
          onmended={() => confirmButton?.focus()}
        />
      {/if}
      <button
        type="button"
        class="pz-button confirm"
        aria-disabled={!current}
        onclick={() => current && review.confirm(current)}
        bind:this={confirmButton}
      >
        {words.confirm}
      </button>
      <button
        type="button"
        class="pz-button next"
        aria-label={words.next}
        title={words.next}
        aria-disabled={open.length === 1 && current !== undefined}
        onclick={() => review.goOn()}
      >
        <Icon icon={ChevronRight} />
      </button>
    </div>
  {:else if !toolHelp}
    <div class="comparing">
      <button type="button" class="pz-button whole" onclick={() => review.coverBoard(!review.coversBoard)}>
        <Icon icon={ArrowLeftRight} />{review.coversBoard ? words.showBoard : words.showWhole}
      </button>
      {#if input.tapOrder}
        <SymbolsSelect
          labelled={false}
          {messages}
          value={symbols}
          onchange={(chosen) => model.chooseSymbols(chosen)}
        />
      {/if}
    </div>
  {/if}
</div>
{#if input.tapOrder}<p class="muted key">{words.key(...PIECES[symbols])}</p>{/if}

<style>
  /* It keeps its height as the doubts go, so that the keypad under it holds still. */
  .review {
    --close-up: 6rem;
    display: grid;
    grid-template: 1fr auto / var(--close-up) minmax(0, 1fr);
    gap: var(--pz-1) var(--pz-2);
    min-height: 7.25rem;
  }

  .done {
    grid-template-columns: minmax(0, 1fr);
  }

  .comparing {
    --pz-select-scale: 0.8;
    display: flex;
    gap: var(--pz-1);
  }

  /* The list is as wide as its longest choice, and the button takes the rest. */
  button.pz-button.whole {
    flex: 1 1 0;
    padding-inline: var(--pz-2);
  }

  .beside {
    grid-row: 1 / -1;
    align-self: center;
  }

  p {
    align-self: center;
    margin: 0;
  }

  .key {
    margin-top: var(--pz-1);
    font-size: 0.8125rem;
  }

  strong {
    display: block;
    font-weight: 600;
  }

  .buttons {
    display: flex;
    gap: var(--pz-1);
    justify-content: end;
  }

  button.pz-button {
    gap: var(--pz-1);
    padding: 0 2px;
    outline-offset: -2px;
    font-size: 0.875rem;
    line-height: 1.15;
  }

  .confirm {
    flex: 0 1 5rem;
  }

  .next {
    flex: 0 0 var(--pz-target);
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

  /* A phone on its side has little height. */
  @media (min-width: 560px) and (max-height: 499px) {
    .review {
      --close-up: 5rem;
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
    }
  }

  /* Here the picture is beside the board. */
  @media (orientation: landscape) and (min-width: 1024px) and (min-height: 500px) {
    button.whole {
      display: none;
    }
  }
</style>
