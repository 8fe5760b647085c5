<!-- @component The choice of language and theme. -->
<script lang="ts">
  import { Select, reactive } from '@puzzles/board/unstable';
  import { LOCALES, type Locale } from '@puzzles/grid';
  import type { Settings } from '@puzzles/play';
  import { availability } from './availability.svelte';
  import { chooseLanguage, LANGUAGES } from './languages';
  import type { SiteMessages } from './messages';
  import { progress } from './player';

  let { locale, site }: { locale: Locale; site: SiteMessages } = $props();

  const live = reactive(() => progress);
  let picked = $derived(locale);
  let refused = $state(false);

  async function pick(tag: Locale): Promise<void> {
    picked = tag;
    refused = false;
    await chooseLanguage(tag);
    if (availability.refused !== tag) return;
    // The menu would cover the page's message, so the menu shows it instead.
    availability.refused = null;
    refused = true;
    picked = locale;
  }
</script>

<div>
  <Select
    labelled
    label={site.language}
    value={picked}
    options={LOCALES.map((tag) => [tag, LANGUAGES[tag].name])}
    onchange={pick}
  />
  <div role="status">
    {#if refused}<p class="muted">{site.offline.noLanguage}</p>{/if}
  </div>
</div>
<Select
  labelled
  label={site.theme}
  value={live().settings.theme}
  options={Object.entries(site.themes) as [Settings['theme'], string][]}
  onchange={(theme) => progress.changeSettings({ theme })}
/>

<style>
  p {
    margin: var(--pz-2) 0 0;
    font-size: 0.875rem;
  }
</style>
