<!-- @component The embed page: the options, the HTML that they give, and a preview. -->
<script lang="ts">
  import { formatDate, traitsOf, webAddress, type BasicLanguage } from '@puzzles/board/unstable';
  import { linesCanDiffer } from '@puzzles/grid/internal';
  import { onMount } from 'svelte';
  import { siteUrl } from '$lib/site/links';
  import type { SiteMessages } from '$lib/site/messages';
  import { progress } from '$lib/site/player';
  import { commandOf } from './command';
  import EmbedFields from './EmbedFields.svelte';
  import { keepChoices, keptChoices } from './kept-choices';
  import type { EmbedMessages } from './messages';
  import Preview from './Preview.svelte';
  import { isLongName, snippetOf, type EmbedChoices } from './snippet';
  import Snippet from './Snippet.svelte';
  import { WEEK } from './week-check';
  import { watchWeek } from './week-check.svelte';

  let { language, site, embed }: { language: BasicLanguage; site: SiteMessages; embed: EmbedMessages } =
    $props();

  let chosen: Partial<EmbedChoices> = $state.raw({});
  const game = $derived(chosen.game ?? 'takuzu');
  const isSeries = $derived(chosen.source === 'series');
  const difficulty = $derived.by(() => {
    const { difficulty: wanted = 'rising' } = chosen;
    return !isSeries && (wanted === 'rising' || wanted === 'week') ? 'easy' : wanted;
  });
  const shape = $derived({ width: chosen.width ?? 8, height: chosen.height ?? 8 });
  const signs = $derived(traitsOf(game).offersSigns && (chosen.signs ?? false));
  const choices: EmbedChoices = $derived({
    game,
    source: 'fresh',
    series: '',
    ...shape,
    week: [1, 2, 3, 4, 5, 6, 4],
    symmetry: '',
    shareUrl: '',
    code: null,
    locale: language.locale,
    theme: 'auto',
    controls: 'full',
    storageKey: isSeries ? '' : null,
    kind: 'script',
    ...chosen,
    difficulty,
    symbols: (traitsOf(game).hasSymbols && chosen.symbols) || '',
    largerRegions: traitsOf(game).offersLargerRegions && (chosen.largerRegions ?? false),
    signs,
    repeatLines:
      traitsOf(game).offersRepeatedLines && !signs && (chosen.repeatLines || !linesCanDiffer(shape)),
  });
  /** What has to be filled in before there is a puzzle. */
  const missing = $derived.by(() => {
    if (choices.source === 'code' && choices.code === null) return embed.noPuzzle;
    if (isSeries && choices.series === '') return embed.noSeries;
    if (isSeries && isLongName(choices.series)) return embed.longSeries;
    return choices.shareUrl && !webAddress(choices.shareUrl) ? embed.badShareUrl : null;
  });
  const week = watchWeek(() => choices);
  const warning = $derived.by(() => {
    const days = week();
    if (days === 'unchecked') return embed.weekUnchecked;
    if (days === 'checking' || days.length === 0) return null;
    if (days.length === WEEK.length) return embed.noDays;
    const names = days.map((date) => formatDate(date, language.locale, { weekday: 'long' }));
    return embed.missingDays(new Intl.ListFormat(language.locale).format(names));
  });

  function change(changes: Partial<EmbedChoices>): void {
    chosen = { ...chosen, ...changes };
    keepChoices(chosen);
  }

  /** Text fields read their values only once, so they are made anew for choices that were kept. */
  let kept: Partial<EmbedChoices> | null = $state.raw(null);
  onMount(() => {
    kept = keptChoices();
    if (kept) chosen = kept;
  });

  // The prerendered page cannot know where it will be served.
  let root: string | null = $state(null);
  onMount(() => void (root = siteUrl()));
  const snippet = $derived(
    root && !missing ? snippetOf(choices, root, language.messages.games[choices.game]) : '',
  );
  const command = $derived(snippet && isSeries ? commandOf(choices, progress.today) : '');
</script>

<div class="builder">
  <section>
    <h2 class="ruled">{embed.choose}</h2>
    {#key kept}<EmbedFields {choices} {warning} {language} {site} {embed} onchange={change} />{/key}
  </section>
  <section>
    <h2 class="ruled">{embed.paste}</h2>
    <Snippet
      {snippet}
      {command}
      {warning}
      checking={week() === 'checking'}
      kind={choices.kind}
      {embed}
      onkind={(kind) => change({ kind })}
    />
  </section>
  <section class="preview">
    <h2 class="ruled">{embed.preview}</h2>
    <Preview {choices} {missing} {embed} />
  </section>
</div>

<style>
  .builder {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--pz-5) var(--pz-6);
  }

  h2 {
    margin-top: 0;
  }

  /* Space is reserved for the preview, so that the footer does not move when the board arrives. */
  .preview {
    min-height: 940px;
  }

  @media (min-width: 860px) {
    .builder {
      grid-template: auto 1fr / minmax(0, 1fr) 442px;
    }

    .preview {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
