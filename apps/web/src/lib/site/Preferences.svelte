<!-- @component The choice of language and theme. -->
<script lang="ts">
  import { Select, reactive } from '@puzzles/board/unstable';
  import { LOCALES, type Locale } from '@puzzles/grid';
  import type { Settings } from '@puzzles/play';
  import { availability } from './availability.svelte';
  import { chooseLanguage, LANGUAGES } from './languages';
  import type { SiteMessages } from './messages';
  import { progress } from './player';

  interface Props {
    locale: Locale;
    site: SiteMessages;
    /** Called once the page is in the language that was picked. */
    onlanguage: () => void;
  }

  let { locale, site, onlanguage }: Props = $props();

  const live = reactive(() => progress);
  let picked = $derived(locale);
  let refused = $state(false);
  /** An arrow key picks each language on the way to the wanted one, so the choice is not final. */
  let steppingThrough = false;

  async function pick(tag: Locale): Promise<void> {
    picked = tag;
    refused = false;
    await chooseLanguage(tag);
    if (tag === locale && !steppingThrough) onlanguage();
    if (availability.refused !== tag) return;
    // The menu would cover the page's message, so the menu shows it instead.
    availability.refused = null;
    refused = true;
    picked = locale;
  }
</script>

<div
  onkeydowncapture={({ key }) => (steppingThrough = key.startsWith('Arrow'))}
  onpointerdowncapture={() => (steppingThrough = false)}
>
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
