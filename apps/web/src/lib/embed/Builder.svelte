<!-- @component The embed page: the options, a preview, and the HTML that they give. -->
<script lang="ts">
  import '../forms/form.css';
  import { formatDate, webAddress, type BasicLanguage } from '@puzzles/board/unstable';
  import { onMount } from 'svelte';
  import { siteUrl } from '$lib/site/links';
  import type { SiteMessages } from '$lib/site/messages';
  import { progress } from '$lib/site/player';
  import { completeChoices, isLongName, type EmbedChoices } from './choices';
  import { commandOf } from './command';
  import MainFields from './MainFields.svelte';
  import type { EmbedMessages } from './messages';
  import MoreFields from './MoreFields.svelte';
  import Preview from './Preview.svelte';
  import { snippetOf } from './snippet';
  import Snippet from './Snippet.svelte';
  import { storeChoices, storedChoices } from './stored-choices';
  import { WEEK } from './week-check';
  import { watchWeek } from './week-check.svelte';

  let { language, site, embed }: { language: BasicLanguage; site: SiteMessages; embed: EmbedMessages } =
    $props();

  /** The choices that the publisher has made, with texts as they were typed. */
  let chosen: Partial<EmbedChoices> = $state.raw({});
  /** The site's address, which the prerendered page cannot know. */
  let root: string | null = $state(null);

  const choices = $derived(completeChoices(chosen, language.locale));
  const isSeries = $derived(choices.source === 'series');
  const linkRefusal = $derived(choices.shareUrl && !webAddress(choices.shareUrl) ? embed.badShareUrl : '');
  /** The link is optional, so the preview and the HTML go on without one that is half typed. */
  const usable = $derived(linkRefusal ? { ...choices, shareUrl: '' } : choices);
  /** What has to be filled in before there is a puzzle. */
  const missing = $derived.by(() => {
    if (choices.source === 'code' && choices.code === null) return embed.noPuzzle;
    if (isSeries && choices.series === '') return embed.noSeries;
    return isSeries && isLongName(choices.series) ? embed.longSeries : '';
  });

  const week = watchWeek(() => choices);
  const warning = $derived.by(() => {
    const days = week();
    if (days === 'unchecked') return embed.weekUnchecked;
    if (days === 'checking' || days.length === 0) return '';
    if (days.length === WEEK.length) return embed.noDays;
    const names = days.map((date) => formatDate(date, language.locale, { weekday: 'long' }));
    return embed.missingDays(new Intl.ListFormat(language.locale).format(names));
  });

  const snippet = $derived(
    root && !missing ? snippetOf(usable, root, language.messages.games[choices.game]) : '',
  );
  const command = $derived(snippet && isSeries ? commandOf(choices, progress.today) : '');
  const obstacle = $derived(missing || linkRefusal || (week() === 'checking' ? embed.checkingWeek : ''));

  function change(changes: Partial<EmbedChoices>): void {
    chosen = { ...chosen, ...changes };
  }

  onMount(() => {
    // Text that was typed before the page's code arrived is already in `chosen`.
    chosen = { ...storedChoices(), ...chosen };
    root = siteUrl();
  });

  $effect(() => storeChoices(chosen));
</script>

<div class="maker">
  <div class="choices">
    <MainFields {choices} typedName={chosen.series} {warning} {language} {embed} onchange={change} />
    <MoreFields
      {choices}
      typedLink={chosen.shareUrl}
      {linkRefusal}
      {language}
      {site}
      {embed}
      onchange={change}
    />
  </div>
  <section class="preview">
    <h2 class="pz-label">{embed.preview}</h2>
    <Preview choices={usable} {missing} {embed} />
  </section>
  <section>
    <h2 class="ruled">{embed.paste}</h2>
    <Snippet
      {snippet}
      {command}
      {warning}
      {obstacle}
      kind={choices.kind}
      {embed}
      onkind={(kind) => change({ kind })}
    />
  </section>
</div>

<style>
  .maker {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--pz-3) var(--pz-7);
    align-items: start;
  }

  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--pz-1);
  }

  .preview h2 {
    margin-bottom: var(--pz-1);
    letter-spacing: 0;
  }

  .ruled {
    margin-top: var(--pz-2);
  }

  @media (min-width: 860px) {
    .maker {
      grid-template: auto 1fr / minmax(0, 1fr) 442px;
    }

    .preview {
      position: sticky;
      top: var(--pz-4);
      grid-area: 1 / 2 / 3;
    }
  }
</style>
