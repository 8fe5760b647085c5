<!-- @component The rules of the open puzzle and, until the player's first win, a link to the lesson. -->
<script lang="ts">
  import type { Symbols } from '@puzzles/grid';
  import { puzzleUiFor } from '../per-game';
  import type { GameContext } from './context.svelte';

  let { context, symbols }: { context: GameContext; symbols: Symbols } = $props();

  const { table, session, progress, host, messages } = $derived(context);
  const rules = $derived(
    session ? puzzleUiFor(session.puzzle).rules(messages, symbols) : messages.rules[table.game],
  );
  const offersLesson = $derived(
    host.lessonUrl &&
      session &&
      progress.statistics(table.game).length + progress.lessons(table.game).size === 0,
  );
</script>

<section class="pz-rules" part="rules">
  <h2 class="pz-label">{messages.rulesTitle}</h2>
  {#if offersLesson}<a href={host.lessonUrl}>{messages.lesson}</a>{/if}
  <ol>
    {#each rules as rule (rule)}<li>{rule}</li>{/each}
  </ol>
</section>
