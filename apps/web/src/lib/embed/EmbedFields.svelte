<!-- @component The publisher's choices. -->
<script lang="ts">
  import { Select, Switch, traitsOf, webAddress, type BasicLanguage } from '@puzzles/board/unstable';
  import { decode, GAME_NAMES, type GameName } from '@puzzles/games';
  import { LOCALES } from '@puzzles/grid';
  import { choicesOf } from '@puzzles/play';
  import { untrack } from 'svelte';
  import { LANGUAGES } from '$lib/site/languages';
  import type { SiteMessages } from '$lib/site/messages';
  import CodeField from './CodeField.svelte';
  import type { EmbedMessages } from './messages';
  import PuzzleFields from './PuzzleFields.svelte';
  import { isLongName, takesOptions, type EmbedChoices } from './snippet';
  import TextField from './TextField.svelte';

  interface Props {
    choices: EmbedChoices;
    /** Why the difficulty chosen might give readers no puzzle. */
    warning: string | null;
    language: BasicLanguage;
    site: SiteMessages;
    embed: EmbedMessages;
    onchange: (changes: Partial<EmbedChoices>) => void;
  }

  let { choices, warning, language, site, embed, onchange }: Props = $props();

  const { messages } = $derived(language);
  const badShareUrl = $derived(choices.shareUrl !== '' && !webAddress(choices.shareUrl));
  const longName = $derived(isLongName(choices.series));
  let pasted = $state(untrack(() => choices.code ?? ''));
  const pastedGame = $derived(choices.code && decode(choices.code).game);

  const optionsOf = <Value extends string>(labels: Record<Value, string>): [Value, string][] =>
    Object.entries(labels) as [Value, string][];

  function withGame(game: GameName): Partial<EmbedChoices> {
    const { width, height } = choices;
    const { sizes } = choicesOf(game);
    // A size from one game's list becomes the nearest in the other's. Any other shape is the publisher's own, and stays.
    if (width !== height || !choicesOf(choices.game).sizes.includes(width)) return { game };
    const size = sizes.findLast((listed) => listed <= width) ?? sizes[0];
    return { game, width: size, height: size };
  }

  function takePuzzle(puzzle: { game: GameName; code: string } | null): void {
    onchange({ code: puzzle?.code ?? null, ...(puzzle && withGame(puzzle.game)) });
  }

  /** A new storage key, so that boards from different snippets do not share their saved games. */
  const newStorageKey = (): string => `puzzle-${Math.random().toString(36).slice(2, 6)}`;
</script>

<div class="form">
  <div class="whole">
    <Select
      labelled
      label={embed.source}
      value={choices.source}
      options={optionsOf(embed.sources)}
      onchange={(source) =>
        onchange({ source, ...(source === 'code' && pastedGame && withGame(pastedGame)) })}
    />
  </div>
  {#if choices.source === 'code'}
    <div class="whole"><CodeField bind:text={pasted} {messages} {embed} onpuzzle={takePuzzle} /></div>
  {:else}
    <div class="whole">
      <Select
        labelled
        label={embed.game}
        value={choices.game}
        options={GAME_NAMES.map((game) => [game, messages.games[game]])}
        onchange={(game) => onchange(withGame(game))}
      />
    </div>
  {/if}
  {#if choices.source === 'series'}
    <div class="whole">
      <TextField
        label={embed.series}
        note={longName ? embed.longSeries : embed.seriesHelp}
        refused={longName}
        value={choices.series}
        onchange={(series) => onchange({ series })}
      />
    </div>
  {/if}
  {#if takesOptions(choices.source)}<PuzzleFields {choices} {warning} {language} {embed} {onchange} />{/if}
  {#if traitsOf(choices.game).hasSymbols}
    <div class="whole">
      <Select
        labelled
        label={messages.settings.symbols}
        value={choices.symbols}
        options={optionsOf({ '': embed.readersSymbols, ...messages.settings.symbolSets })}
        onchange={(symbols) => onchange({ symbols })}
      />
    </div>
  {/if}
  <Select
    labelled
    label={site.language}
    value={choices.locale}
    options={LOCALES.map((tag) => [tag, LANGUAGES[tag].name])}
    onchange={(locale) => onchange({ locale })}
  />
  <Select
    labelled
    label={site.theme}
    value={choices.theme}
    options={optionsOf(site.themes)}
    onchange={(theme) => onchange({ theme })}
  />
  <div class="whole">
    <Select
      labelled
      label={embed.controls}
      value={choices.controls}
      options={optionsOf(embed.controlSets)}
      onchange={(controls) => onchange({ controls })}
    />
  </div>
  <div class="whole">
    <TextField
      type="url"
      label={embed.shareUrl}
      note={badShareUrl ? embed.badShareUrl : embed.shareUrlHelp}
      refused={badShareUrl}
      value={choices.shareUrl}
      onchange={(shareUrl) => onchange({ shareUrl })}
    />
  </div>
  <div class="whole">
    <Switch
      label={embed.remember}
      on={choices.storageKey !== null}
      onchange={(on) => onchange({ storageKey: on ? newStorageKey() : null })}
    />
    <p>{embed.rememberHelp}</p>
  </div>
</div>

<style>
  .form {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(10.5rem, 40%), 1fr));
    gap: var(--pz-3);
  }

  .whole {
    grid-column: 1 / -1;
  }

  p {
    margin: 0;
    color: var(--pz-muted);
    font-size: 0.875rem;
  }
</style>
