<!-- @component The open hint, with the buttons that lead on to its reason and its move. -->
<script lang="ts">
  import type { Hint } from '@puzzles/hints/lazy';
  import { ChevronLeft, ChevronRight } from 'lucide';
  import type { Reading } from '../grid/reading';
  import CloseButton from '../ui/CloseButton.svelte';
  import Icon from '../ui/Icon.svelte';
  import PartText from '../ui/PartText.svelte';
  import Prose from '../ui/Prose.svelte';
  import type { GameContext } from './context.svelte';
  import type { HintState } from './hint-state.svelte';

  interface Props {
    hint: Hint;
    /** Given while the reason is read in parts. */
    reading?: Reading | null;
    hintState: HintState;
    context: GameContext;
  }

  let { hint, reading, hintState, context }: Props = $props();

  const { messages, host, ui } = $derived(context);
  const readsOn = $derived(reading?.isLast === false);
  const longest = $derived(
    reading?.parts.reduce((most, { text }) => (text.length > most.length ? text : most), ''),
  );
  let words: HTMLElement;

  $effect(() => {
    hintState.readsOn = readsOn;
    if (reading) words.scrollTop = 0;
  });

  /** The supposition is false, so Apply waits for the last part, where the true move shows. */
  function goOn(): void {
    if (!hintState.explained) hintState.explain();
    else if (reading && readsOn) hintState.part = reading.parts.length - 1;
    else hintState.apply();
  }
</script>

{#snippet guideLink(classes: string)}
  {#if hint.technique && host.guideUrl}
    <a
      class={classes}
      href={host.guideUrl(hint.technique, hint.signs)}
      onclick={() => (ui.focusMode = false)}
    >
      {messages.hint.howItWorks}
    </a>
  {/if}
{/snippet}

<section class="pz-card pz-hint" part="hint" aria-label={messages.hint.title}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long part scrolls, and the keyboard must reach it) -->
  <div
    class={['pz-hint-words', { 'pz-hint-parts': reading }]}
    bind:this={words}
    tabindex="0"
    role="group"
    aria-label={hintState.explained ? hint.title : messages.hint.title}
  >
    <h2>{hintState.explained ? hint.title : messages.hint.title}</h2>
    {#if reading}
      <span class="pz-hint-count">{reading.at + 1}/{reading.parts.length}</span>
      {@render guideLink('pz-hint-link')}
      <p aria-atomic="true" data-longest={longest}><span><PartText {reading} /></span></p>
    {:else}
      <p class="pz-hint-text"><Prose text={hintState.explained ? hint.text : hint.nudge} /></p>
    {/if}
  </div>
  <div class="pz-hint-actions">
    <button
      type="button"
      class={['pz-button pz-hint-main', { 'pz-primary': !readsOn }]}
      aria-keyshortcuts={readsOn ? undefined : 'H'}
      onclick={goOn}
    >
      {readsOn ? messages.hint.toTheEnd : hintState.explained ? messages.hint.apply : messages.hint.explain}
    </button>
    {#if reading}
      <button
        type="button"
        class="pz-button pz-hint-turn"
        aria-label={messages.hint.back}
        title={messages.hint.back}
        aria-disabled={reading.at === 0}
        onclick={() => hintState.part > 0 && hintState.part--}
      >
        <Icon icon={ChevronLeft} />
      </button>
      <button
        type="button"
        class={['pz-button pz-hint-turn', { 'pz-primary': readsOn }]}
        aria-label={messages.hint.readOn}
        title={messages.hint.readOn}
        aria-disabled={!readsOn}
        aria-keyshortcuts={readsOn ? 'H' : undefined}
        onclick={() => readsOn && hintState.part++}
      >
        <Icon icon={ChevronRight} />
      </button>
    {:else if hintState.explained}
      {@render guideLink('pz-button pz-plain')}
    {/if}
    <CloseButton label={messages.close} onclick={() => hintState.close()} />
  </div>
</section>
