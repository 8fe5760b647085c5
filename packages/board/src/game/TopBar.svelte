<!-- @component The bar above the board: the choice of a puzzle or its name, and in focus mode the size of the cells. -->
<script lang="ts">
  import { choicesOf } from '@puzzles/play';
  import { Minimize, Plus } from 'lucide';
  import type { Snippet } from 'svelte';
  import { LEVEL_NAMES, levelChoice, levelNameOf } from '../level-names';
  import { sizeNameOf } from '../puzzle-names';
  import Icon from '../ui/Icon.svelte';
  import Select from '../ui/Select.svelte';
  import type { GameContext } from './context.svelte';
  import LeaveButton from './LeaveButton.svelte';
  import { difficultyOf } from './sharing';

  let { context, title, own, days }: { context: GameContext; title?: string; own: boolean; days?: Snippet } =
    $props();

  const { table, session, progress, host, ui, messages } = $derived(context);
  /** A choice that has no puzzle stays in the lists, so that the player can change one part of it. */
  const unavailable = $derived(context.table.unavailableChoice);
  const choice = $derived(session ? table.choice : unavailable);
  const sizes = $derived(
    [...new Set([...choicesOf(table.game).sizes, choice?.size ?? []].flat())].sort((a, b) => a - b),
  );
  const sharedTitle = $derived.by(() => {
    if (session && table.isFromPosition) return messages.sharedPosition;
    // A link may hold one of the player's own earlier games.
    const games = progress.games(table.game);
    const isOwn = games.some(({ saved }) => saved.code === session?.code && saved.origin === 'own');
    return isOwn ? messages.earlierGame : messages.sharedPuzzle;
  });

  const sizeName = $derived(session ? sizeNameOf(session.puzzle, messages) : '');

  let slider: HTMLElement | undefined = $state.raw();
  // Until the player has chosen a cell size, the slider starts from the size on the screen.
  const drawnSize = $derived(slider?.closest('[part=game]')?.querySelector('[part=cell]')?.clientWidth ?? 44);
</script>

<div class={['pz-bar', { 'pz-no-puzzle': context.table.error && !unavailable && !days }]} part="bar">
  {#if ui.focusMode}
    <label class="pz-slider" bind:this={slider}>
      <span class="pz-label">{messages.cellSize}</span>
      <input
        type="range"
        min="20"
        max="128"
        value={context.progress.settings.focusCellSize ?? drawnSize}
        oninput={(event) => progress.changeSettings({ focusCellSize: event.currentTarget.valueAsNumber })}
      />
    </label>
    <button type="button" class="pz-button" onclick={() => (ui.focusMode = false)}>
      <Icon icon={Minimize} />{messages.leaveFocus}
    </button>
  {:else if own && !host.fixesKind && !days}
    <Select
      label={messages.size}
      value={choice?.size ?? null}
      options={sizes.map((size) => [size, `${size}×${size}`])}
      onchange={(size) => table.choose({ ...unavailable, size })}
    />
    <Select
      label={messages.level}
      value={choice && levelNameOf(choice)}
      options={LEVEL_NAMES.map((level) => [level, messages.levels[level]])}
      onchange={(level) =>
        table.choose({
          ...(unavailable && { size: unavailable.size, signs: unavailable.signs }),
          ...levelChoice(level),
        })}
    />
  {:else}
    {#if host.series}
      <p class="pz-series"><strong dir="auto">{host.series}</strong>{days ? title : ''}</p>
    {/if}
    <p class="pz-puzzle-name">
      {#if !days}<strong>{title ?? (host.leave ? sharedTitle : messages.games[table.game])}</strong>{/if}
      <span>
        {#if session}
          {days ? sizeName : `${sizeName} ·`}
          <span role={host.stars ? 'img' : undefined} aria-label={host.stars && messages.stars(host.stars)}>
            {difficultyOf(session, context)}
          </span>
        {/if}
      </span>
    </p>
    {@render days?.()}
    {#if host.leave}
      <LeaveButton {context} />
    {/if}
  {/if}
  {#if own && !days && !ui.focusMode}
    <button type="button" class="pz-button" part="button" onclick={() => table.newPuzzle()}>
      <Icon icon={Plus} />{messages.newPuzzle}
    </button>
  {/if}
</div>
