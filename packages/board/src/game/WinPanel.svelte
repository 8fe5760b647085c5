<!-- @component The result of a solved game, with the buttons that share it and go on. -->
<script lang="ts">
  import type { Stars } from '@puzzles/grid';
  import { formatTime, type Session } from '@puzzles/play';
  import type { Engine } from '../engine/engine';
  import StarRating from '../ui/StarRating.svelte';
  import type { GameContext } from './context.svelte';
  import { helpText, shareResult, streakOf } from './on-demand/share-result';
  import ToolRow from './ToolRow.svelte';

  interface Props {
    session: Session;
    context: GameContext;
    engine: Engine;
    hasMore: boolean;
  }

  let { session, context, engine, hasMore }: Props = $props();

  const { table, host, messages } = $derived(context);
  const record = $derived(context.progress.holdsRecord(session));
  const streak = $derived(streakOf(context));
  const hasNext = $derived(context.table.origin === 'own' || host.next);
  /** Everybody has the same daily, so its result is the one worth passing on. */
  const sharesFirst = $derived(context.table.date !== null || !hasNext);
  let stars: Stars | null = $state.raw(null);

  $effect(() => {
    const { puzzle } = session;
    stars = null;
    // The stars are not essential, so a failure only leaves them out.
    engine.stars(puzzle).then(
      (found) => puzzle === session.puzzle && (stars = found),
      () => {},
    );
  });

  function next(): void {
    if (table.origin === 'own') void table.newPuzzle();
    else host.next?.();
  }
</script>

<section class="pz-win" part="win">
  <div class="pz-result">
    <h2>{messages.win.title(formatTime(session.attempt.milliseconds))}</h2>
    {#if record}<strong>{messages.win.record}</strong>{/if}
    <span class="pz-difficulty">
      <!-- The stars' own name begins with the same word. -->
      <span aria-hidden="true">{messages.win.difficulty}</span>
      <StarRating {stars} {messages} />
    </span>
  </div>
  <p class="pz-facts">
    {#if streak > 0}<strong>{messages.win.streak(streak)}</strong>{/if}
    <span>{helpText(session, messages)}</span>
  </p>
  <div class="pz-win-actions">
    <button
      type="button"
      class={['pz-button', { 'pz-primary': sharesFirst }]}
      onclick={() => shareResult(session, context)}
    >
      {messages.win.share}
    </button>
    {#if hasNext}
      <button type="button" class={['pz-button', { 'pz-primary': !sharesFirst }]} onclick={next}>
        {messages.win.next}
      </button>
    {/if}
    {#if hasMore}<ToolRow ids={['more']} {context} kind="main" />{/if}
  </div>
</section>
