<!-- @component The choice of language and theme. -->
<script lang="ts">
  import { Select, reactive } from '@puzzles/board/unstable';
  import { LOCALES, type Locale } from '@puzzles/grid';
  import type { Settings } from '@puzzles/play';
  import { chooseLanguage, LANGUAGES } from './languages';
  import type { SiteMessages } from './messages';
  import { progress } from './player';

  let { locale, site }: { locale: Locale; site: SiteMessages } = $props();

  const live = reactive(() => progress);
</script>

<Select
  labelled
  label={site.language}
  value={locale}
  options={LOCALES.map((tag) => [tag, LANGUAGES[tag].name])}
  onchange={chooseLanguage}
/>
<Select
  labelled
  label={site.theme}
  value={live().settings.theme}
  options={Object.entries(site.themes) as [Settings['theme'], string][]}
  onchange={(theme) => progress.changeSettings({ theme })}
/>
