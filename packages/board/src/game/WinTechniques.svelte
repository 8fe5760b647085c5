<!-- @component The techniques that a solved puzzle needed. -->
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

  /** A technique that took a hint is worth practising. The others lead to the guide. */
  const urlOf = (technique: Technique): string | undefined =>
    (session.attempt.hinted.includes(technique) ? host.practiceUrl : host.guideUrl)?.(technique);

  $effect(() => {
    // The list is not essential, so a failure only leaves it out.
    engine.techniques(session.puzzle).then(
      (found) => (needed = found),
      () => (needed = []),
    );
  });
</script>

<section class="pz-techniques" part="win">
  {#if needed.length > 0}
    <h3 class="pz-label">{messages.win.techniques}</h3>
    <ul>
      {#each needed as technique (technique)}
        {const name = $derived(techniqueName(table.game, technique, wording))}
        {const href = $derived(urlOf(technique))}
        <li>
          {#if href}<a {href}>{name}</a>{:else}<span>{name}</span>{/if}
        </li>
      {/each}
    </ul>
  {/if}
</section>
