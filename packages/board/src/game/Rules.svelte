<!-- @component The rules of the open puzzle and, for a new player, a link to the lesson. -->
<script lang="ts">
  import type { Symbols } from '@puzzles/grid';
  import { puzzleUiFor } from '../per-game';
  import type { GameContext } from './context.svelte';

  let { context, symbols }: { context: GameContext; symbols: Symbols } = $props();

  const { table, session, host, messages } = $derived(context);
  const rules = $derived(
    session ? puzzleUiFor(session.puzzle).rules(messages, symbols) : messages.rules[table.game],
  );
  const lessonUrl = $derived(session && host.lessonUrl?.());
</script>

<section class="pz-rules" part="rules">
  <h2 class="pz-label">{messages.rulesTitle}</h2>
  {#if lessonUrl}<a href={lessonUrl}>{messages.lesson}</a>{/if}
  <ol>
    {#each rules as rule (rule)}<li>{rule}</li>{/each}
  </ol>
</section>
