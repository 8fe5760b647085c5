<!-- @component The open hint, with the buttons that lead on to its reason and its move. -->
<script lang="ts">
  import type { Hint } from '@puzzles/hints/lazy';
  import CloseButton from '../ui/CloseButton.svelte';
  import Prose from '../ui/Prose.svelte';
  import type { GameContext } from './context.svelte';
  import type { HintState } from './hint-state.svelte';

  let { hint, hintState, context }: { hint: Hint; hintState: HintState; context: GameContext } = $props();

  const { messages, host, progress, ui } = $derived(context);
  const scrolls = $derived(hintState.explained && hint.technique === 'deep-what-if');

  function alwaysExplain(): void {
    progress.changeSettings({ skipNudge: true });
    hintState.explain();
  }
</script>

<section class="pz-card pz-hint" part="hint" aria-label={messages.hint.title}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long chain scrolls, and the keyboard must reach it) -->
  <div
    class={['pz-hint-words', { 'pz-hint-scrolls': scrolls }]}
    tabindex="0"
    role="group"
    aria-label={hintState.explained ? hint.title : messages.hint.title}
  >
    <h2>{hintState.explained ? hint.title : messages.hint.title}</h2>
    <p class="pz-hint-text"><Prose text={hintState.explained ? hint.text : hint.nudge} /></p>
  </div>
  <div class="pz-hint-actions">
    <button
      type="button"
      class="pz-button pz-primary"
      aria-keyshortcuts="H"
      onclick={() => hintState.advance()}
    >
      {hintState.explained ? messages.hint.apply : messages.hint.explain}
    </button>
    {#if !hintState.explained}
      <button type="button" class="pz-button pz-plain" onclick={alwaysExplain}>
        {messages.hint.alwaysExplain}
      </button>
    {:else if hint.technique && host.guideUrl}
      <a
        class="pz-button pz-plain"
        href={host.guideUrl(hint.technique)}
        onclick={() => (ui.focusMode = false)}
      >
        {messages.hint.howItWorks}
      </a>
    {/if}
    <CloseButton label={messages.close} onclick={() => hintState.close()} />
  </div>
</section>
