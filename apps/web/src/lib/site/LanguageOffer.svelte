<!--
  @component Offers the browser's language on a first visit. Later, links without a language open in the one chosen.
  It lies over the header's links, so it covers none of a game and moves nothing.
-->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import { matchLocale, type Locale } from '@puzzles/grid';
  import { X } from 'lucide';
  import { afterNavigate } from '$app/navigation';
  import { page } from '$app/state';
  import { chooseLanguage, LANGUAGES, resumeLanguage } from './languages';
  import { progress } from './player';

  let { locale, closeLabel }: { locale: Locale; closeLabel: string } = $props();

  let offered: Locale | null = $state(null);

  function answer(choice: Locale): void {
    offered = null;
    void chooseLanguage(choice);
  }

  afterNavigate(({ type }) => {
    const chosen = progress.settings.locale;
    if (chosen !== null) offered = null;
    if (type !== 'enter' || page.error) return;
    if (chosen === null && navigator.onLine)
      offered = navigator.languages.map(matchLocale).find((match) => match !== null) ?? null;
    else if (chosen !== null && locale === 'en' && chosen !== 'en') void resumeLanguage(chosen);
  });
</script>

<div role="status">
  {#if offered && offered !== locale}
    {const choice = $derived(offered)}
    <div class="offer" data-language-offer>
      <button type="button" class="pz-button pz-plain" lang={choice} onclick={() => answer(choice)}>
        {LANGUAGES[choice].offer}
      </button>
      <button type="button" class="pz-button pz-plain" aria-label={closeLabel} onclick={() => answer(locale)}>
        <Icon icon={X} />
      </button>
    </div>
  {/if}
</div>

<style>
  .offer {
    position: absolute;
    top: 50%;
    right: 0;
    display: flex;
    border-radius: var(--pz-radius);
    background: var(--pz-tint);
    white-space: nowrap;
    translate: 0 -50%;
  }

  .offer [lang] {
    padding-right: 0;
    font-size: 14px;
  }
</style>
