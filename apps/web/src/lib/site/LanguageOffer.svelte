<!-- @component Offers the browser's language on a first visit. Later, links without a language open in the one chosen. -->
<script lang="ts">
  import { Toast } from '@puzzles/board/unstable';
  import { matchLocale, type Locale } from '@puzzles/grid';
  import { afterNavigate } from '$app/navigation';
  import { page } from '$app/state';
  import { chooseLanguage, LANGUAGES } from './languages';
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
    if (chosen === null)
      offered = navigator.languages.map(matchLocale).find((match) => match !== null) ?? null;
    else if (locale === 'en' && chosen !== 'en') void chooseLanguage(chosen);
  });
</script>

<div role="status" lang={offered}>
  {#if offered && offered !== locale}
    {const choice = $derived(offered)}
    <Toast text={LANGUAGES[choice].offer} {closeLabel} onclose={() => answer(locale)}>
      <button type="button" class="pz-button pz-plain" onclick={() => answer(choice)}>
        {LANGUAGES[choice].accept}
      </button>
    </Toast>
  {/if}
</div>

<style>
  /* The offer would cover an open hint's buttons, so it waits until the hint is closed. */
  :global(body:has([part='hint'])) div {
    display: none;
  }
</style>
