<!-- @component The result of a solved game, with the buttons that share it and go on. -->
<script lang="ts">
  import type { Stars } from '@puzzles/grid';
  import { formatTime, type Session } from '@puzzles/play';
  import { Share2 } from 'lucide';
  import type { Engine } from '../engine/engine';
  import Icon from '../ui/Icon.svelte';
  import StarRating from '../ui/StarRating.svelte';
  import type { GameContext } from './context.svelte';
  import { shareResult, streakOf } from './on-demand/share-result';

  let { session, context, engine }: { session: Session; context: GameContext; engine: Engine } = $props();

  const { table, host, messages } = $derived(context);
  const { milliseconds, hints } = $derived(session.attempt);
  const record = $derived(context.progress.holdsRecord(session));
  const streak = $derived(streakOf(context));
  const hasNext = $derived(context.table.origin === 'own' || host.leave);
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
    else host.leave?.();
  }
</script>

<section class="pz-win" part="win">
  <div class="pz-result">
    <h2>{messages.win.title(formatTime(milliseconds))}</h2>
    {#if record}<strong>{messages.win.record}</strong>{/if}
    <span class="pz-difficulty">
      <!-- The stars' own name begins with the same word. -->
      <span aria-hidden="true">{messages.win.difficulty}</span>
      <StarRating {stars} {messages} />
    </span>
  </div>
  <p class="pz-facts">
    {#if streak > 0}<strong>{messages.win.streak(streak)}</strong>{/if}
    <span>{messages.win.hints(hints)}</span>
    <span>{messages.win.mistakes(session.mistakes)}</span>
  </p>
  <div class="pz-win-actions">
    <button type="button" class="pz-button pz-primary" onclick={() => shareResult(session, context)}>
      <Icon icon={Share2} />{messages.win.share}
    </button>
    {#if hasNext}<button type="button" class="pz-button" onclick={next}>{messages.win.next}</button>{/if}
  </div>
</section>
