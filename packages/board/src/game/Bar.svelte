<!-- @component Which puzzle this is, and the way to another. -->
<script lang="ts">
  import { LEVELS } from '@puzzles/grid';
  import { choicesOf } from '@puzzles/play';
  import { ArrowLeft, Plus } from 'lucide';
  import Icon from '../ui/Icon.svelte';
  import Select from '../ui/Select.svelte';
  import type { Scene } from './desk.svelte';

  let { scene, title }: { scene: Scene; title?: string } = $props();

  const { table, session, host, messages } = $derived(scene);
  const own = $derived(title === undefined && (scene.table.origin ?? 'own') === 'own');
  const choice = $derived(session ? table.choice : null);
  const sizes = $derived(
    [...new Set([...choicesOf(table.game).sizes, choice?.size ?? []].flat())].sort((a, b) => a - b),
  );
</script>

<div class="pz-bar" part="bar">
  {#if own}
    <Select
      label={messages.size}
      value={choice?.size ?? null}
      options={sizes.map((size) => [size, `${size}×${size}`])}
      onchange={(size) => table.choose({ size })}
    />
    <Select
      label={messages.level}
      value={choice?.level ?? null}
      options={LEVELS.map((level) => [level, messages.levels[level]])}
      onchange={(level) => table.choose({ level })}
    />
    <button type="button" class="pz-button" part="button" onclick={() => table.newPuzzle()}>
      <Icon icon={Plus} />{messages.newPuzzle}
    </button>
  {:else}
    <p class="pz-which">
      <strong>{title ?? (host.leave ? messages.sharedPuzzle : messages.games[table.game])}</strong>
      <span>
        {#if session}
          {session.puzzle.width}×{session.puzzle.height} · {session.level
            ? messages.levels[session.level]
            : messages.ungraded}
        {/if}
      </span>
    </p>
    {#if host.leave}
      <button type="button" class="pz-button" onclick={host.leave}>
        <Icon icon={ArrowLeft} />{messages.ownGame}
      </button>
    {/if}
  {/if}
</div>
