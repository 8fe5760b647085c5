<!--
  @component Says when a language cannot be had, and warns about storage. On a phone a game fills the screen, so the
  warnings lie over the header, one at a time, where they cover none of it and move nothing.
-->
<script lang="ts">
  import { StorageWarnings, Toast, type BasicLanguage } from '@puzzles/board/unstable';
  import { afterNavigate } from '$app/navigation';
  import { availability } from './availability.svelte';
  import type { SiteMessages } from './messages';
  import { progress } from './player';

  let { language, site }: { language: BasicLanguage; site: SiteMessages } = $props();

  function dismissRefusal(): void {
    availability.refused = null;
  }

  afterNavigate(dismissRefusal);
</script>

<svelte:window ononline={dismissRefusal} />

<div class="refusal" role="status">
  {#if availability.refused}
    <Toast text={site.offline.noLanguage} closeLabel={language.messages.close} onclose={dismissRefusal} />
  {/if}
</div>

<div class="notices">
  <StorageWarnings {progress} messages={language.messages} />
</div>

<style>
  /* The language may have been asked for in the footer, far from the header. */
  .refusal {
    position: fixed;
    inset: auto var(--pz-3) var(--pz-3);
    z-index: 5;
    display: grid;
    justify-items: center;
  }

  .notices {
    position: fixed;
    inset: auto var(--edge) var(--pz-3) auto;
    z-index: 5;
    /* As wide as the column beside a board, so that the board's clock stays in sight. */
    max-width: 400px;
    display: grid;
    gap: var(--pz-2);
    justify-items: center;
    pointer-events: none;
  }

  .notices :global([part='notice']) {
    pointer-events: auto;
  }

  @media (width < 940px), (height < 500px), (orientation: portrait) {
    .notices {
      position: absolute;
      inset: 0 0 auto;
      display: block;
      max-width: none;
    }

    .notices :global([part='notice']) {
      position: absolute;
      inset: 0 0 auto;
      max-width: none;
      min-height: var(--header-height);
      padding-left: var(--pz-3);
      border-radius: 0;
      font-size: 13px;
      line-height: 1.2;
      box-shadow: none;
    }

    .notices :global([part='notice'] p) {
      margin-block: 0;
    }
  }
</style>
