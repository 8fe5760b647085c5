<!--
  @component Offers the browser's language on a first visit, and says when a chosen language cannot be had.
  Later, links without a language open in the one chosen.
-->
<script lang="ts">
  import { Toast } from '@puzzles/board/unstable';
  import { matchLocale, type Locale } from '@puzzles/grid';
  import { afterNavigate } from '$app/navigation';
  import { page } from '$app/state';
  import { availability } from './availability.svelte';
  import { chooseLanguage, LANGUAGES, resumeLanguage } from './languages';
  import type { SiteMessages } from './messages';
  import { progress } from './player';

  let { locale, site, closeLabel }: { locale: Locale; site: SiteMessages; closeLabel: string } = $props();

  let offered: Locale | null = $state(null);

  function answer(choice: Locale): void {
    offered = null;
    void chooseLanguage(choice);
  }

  afterNavigate(({ type }) => {
    availability.refused = null;
    const chosen = progress.settings.locale;
    if (chosen !== null) offered = null;
    if (type !== 'enter' || page.error) return;
    if (chosen === null && navigator.onLine)
      offered = navigator.languages.map(matchLocale).find((match) => match !== null) ?? null;
    else if (chosen !== null && locale === 'en' && chosen !== 'en') void resumeLanguage(chosen);
  });
</script>

<svelte:window ononline={() => (availability.refused = null)} />

<div
  role="status"
  lang={availability.refused ? null : offered}
  data-at-footer={availability.refused ? '' : undefined}
>
  {#if availability.refused}
    <Toast text={site.offline.noLanguage} {closeLabel} onclose={() => (availability.refused = null)} />
  {:else if offered && offered !== locale}
    {const choice = $derived(offered)}
    <Toast text={LANGUAGES[choice].offer} {closeLabel} onclose={() => answer(locale)}>
      <button type="button" class="pz-button pz-plain" onclick={() => answer(choice)}>
        {LANGUAGES[choice].accept}
      </button>
    </Toast>
  {/if}
</div>

<style>
  /* The language was asked for in the footer, far from the header. */
  [data-at-footer] {
    position: fixed;
    inset: auto var(--pz-3) var(--pz-3);
    display: grid;
    justify-items: center;
  }

  /* On a wide screen the offer would cover an open hint's buttons, so it waits until the hint is closed. */
  :global(body:has([part='hint'])) div[lang] {
    display: none;
  }
</style>
