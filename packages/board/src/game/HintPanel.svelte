<script lang="ts">
  import type { Hint } from '@puzzles/hints/lazy';
  import CloseButton from '../ui/CloseButton.svelte';
  import Prose from '../ui/Prose.svelte';
  import type { Coach } from './coach.svelte';
  import type { Scene } from './desk.svelte';

  let { hint, coach, scene }: { hint: Hint; coach: Coach; scene: Scene } = $props();

  const { messages, host, progress, desk } = $derived(scene);

  function alwaysExplain(): void {
    progress.changeSettings({ skipNudge: true });
    coach.explain();
  }
</script>

<section class="pz-card pz-hint" part="hint" aria-label={messages.hint.title}>
  <div class="pz-heading">
    <h2>{coach.explained ? hint.title : messages.hint.title}</h2>
    <CloseButton label={messages.close} onclick={() => coach.close()} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long chain scrolls, and the keyboard must reach it) -->
  <p class="pz-hint-text" tabindex="0"><Prose text={coach.explained ? hint.text : hint.nudge} /></p>
  {#if hint.kind !== 'stuck'}
    <div class="pz-actions">
      <button
        type="button"
        class="pz-button pz-primary"
        aria-keyshortcuts="H"
        onclick={() => coach.advance()}
      >
        {coach.explained ? messages.hint.apply : messages.hint.explain}
      </button>
      {#if !coach.explained}
        <button type="button" class="pz-button pz-plain" onclick={alwaysExplain}>
          {messages.hint.alwaysExplain}
        </button>
      {:else if hint.technique && host.guideUrl}
        <a
          class="pz-button pz-plain"
          href={host.guideUrl(hint.technique)}
          onclick={() => (desk.focusMode = false)}
        >
          {messages.hint.howItWorks}
        </a>
      {/if}
    </div>
  {/if}
</section>
