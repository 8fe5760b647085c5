<!--
  @component The offer of a language, and warnings about storage. On a phone a game fills the screen, so they lie over
  the header, one at a time, where they cover none of it and move nothing.
-->
<script lang="ts">
  import { StorageWarnings, type BasicLanguage } from '@puzzles/board/unstable';
  import LanguageOffer from './LanguageOffer.svelte';
  import type { SiteMessages } from './messages';
  import { progress } from './player';

  let { language, site }: { language: BasicLanguage; site: SiteMessages } = $props();
</script>

<div class="notices">
  <LanguageOffer locale={language.locale} {site} closeLabel={language.messages.close} />
  <StorageWarnings {progress} messages={language.messages} />
</div>

<style>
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

    .notices > :global(:not([data-at-footer]) [part='notice']) {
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
