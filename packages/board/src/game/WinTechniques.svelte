<!-- @component The techniques that a solved puzzle needed, and those of its hints, to practise. -->
<script lang="ts">
  import { techniqueName, type Technique, type Wording } from '@puzzles/hints/lazy';
  import type { Session } from '@puzzles/play';
  import type { Engine } from '../engine/engine';
  import type { GameContext } from './context.svelte';

  interface Props {
    session: Session;
    context: GameContext;
    engine: Engine;
    wording: Wording;
  }

  let { session, context, engine, wording }: Props = $props();

  const { table, host, messages } = $derived(context);
  let needed: Technique[] = $state.raw([]);
  const toPractise = $derived(
    (Object.keys(wording.techniques[table.game]) as Technique[]).filter(
      (id) => host.practiceUrl && session.attempt.hinted.includes(id),
    ),
  );

  $effect(() => {
    // The list is not essential, so a failure only leaves it out.
    engine.techniques(session.puzzle).then(
      (found) => (needed = found),
      () => (needed = []),
    );
  });
</script>

{#snippet list(title: string, techniques: Technique[], url: ((technique: string) => string) | undefined)}
  {#if techniques.length > 0}
    <h3 class="pz-label">{title}</h3>
    <ul>
      {#each techniques as technique (technique)}
        {const name = $derived(techniqueName(table.game, technique, wording))}
        <li>
          {#if url}<a href={url(technique)}>{name}</a>{:else}<span>{name}</span>{/if}
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

<section class="pz-techniques" part="win">
  <!-- Only one list has links, so that no name leads to two places. A practice page links to the guide itself. -->
  {@render list(messages.win.techniques, needed, toPractise.length > 0 ? undefined : host.guideUrl)}
  {@render list(messages.win.practise, toPractise, host.practiceUrl)}
</section>
