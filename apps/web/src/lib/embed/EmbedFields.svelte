<!-- @component The publisher's choices. -->
<script lang="ts">
  import { LEVEL_NAMES, Select, Switch, traitsOf, type Messages } from '@puzzles/board/unstable';
  import { GAME_NAMES, type GameName } from '@puzzles/games';
  import { LOCALES } from '@puzzles/grid';
  import { choicesOf } from '@puzzles/play';
  import { LANGUAGES } from '$lib/site/languages';
  import type { SiteMessages } from '$lib/site/messages';
  import CodeField from './CodeField.svelte';
  import type { EmbedMessages } from './messages';
  import type { EmbedChoices } from './snippet';

  interface Props {
    choices: EmbedChoices;
    messages: Messages;
    site: SiteMessages;
    embed: EmbedMessages;
    onchange: (changes: Partial<EmbedChoices>) => void;
  }

  let { choices, messages, site, embed, onchange }: Props = $props();

  let pasted = $state('');
  let pastedGame: GameName | null = null;

  const optionsOf = <Value extends string>(labels: Record<Value, string>): [Value, string][] =>
    Object.entries(labels) as [Value, string][];

  function withGame(game: GameName): Partial<EmbedChoices> {
    const { sizes } = choicesOf(game);
    return { game, size: sizes.findLast((size) => size <= choices.size) ?? sizes[0] };
  }

  function takePuzzle(puzzle: { game: GameName; code: string } | null): void {
    pastedGame = puzzle?.game ?? null;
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
  {#if choices.source === 'fresh'}
    <Select
      labelled
      label={messages.size}
      value={choices.size}
      options={choicesOf(choices.game).sizes.map((size) => [size, `${size}×${size}`])}
      onchange={(size) => onchange({ size })}
    />
    <Select
      labelled
      label={messages.level}
      value={choices.level}
      options={LEVEL_NAMES.map((level) => [level, messages.levels[level]])}
      onchange={(level) => onchange({ level })}
    />
    {#if traitsOf(choices.game).offersLargerRegions}
      <div class="whole">
        <Switch
          label={messages.settings.largerRegions}
          on={choices.largerRegions}
          onchange={(largerRegions) => onchange({ largerRegions })}
        />
      </div>
    {/if}
    {#if traitsOf(choices.game).offersSigns}
      <div class="whole">
        <Switch
          label={messages.settings.signs}
          on={choices.signs}
          onchange={(signs) => onchange({ signs })}
        />
      </div>
    {/if}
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
