<!-- @component The result of a solved game, its replay, and the techniques that it needed. -->
<script lang="ts">
  import { techniqueName, type Technique, type Wording } from '@puzzles/hints/lazy';
  import { formatTime, type Board, type Session } from '@puzzles/play';
  import { Play, Square } from 'lucide';
  import type { Engine } from '../engine/engine';
  import Icon from '../ui/Icon.svelte';
  import type { GameContext } from './context.svelte';

  interface Props {
    session: Session;
    context: GameContext;
    engine: Engine;
    /** `null` until it is downloaded. The techniques are not listed before that. */
    wording: Wording | null;
    onreplay: (board: Board | null) => void;
  }

  let { session, context, engine, wording, onreplay }: Props = $props();

  const REPLAY_LENGTH = 8000;

  const { table, host, messages } = $derived(context);
  const { milliseconds, hints, hinted, played } = $derived(session.attempt);
  const record = $derived(context.progress.holdsRecord(session));
  const streak = $derived(
    table.date === context.progress.today ? context.progress.streak(table.game).current : 0,
  );
  const next = $derived(context.table.origin === 'own' ? (): void => void table.newPuzzle() : host.leave);
  let needed: Technique[] = $state.raw([]);
  let replaying = $state(false);
  const toPractise = $derived(
    (Object.keys(wording?.techniques[table.game] ?? {}) as Technique[]).filter((id) => hinted.includes(id)),
  );

  $effect(() => {
    // The list is not essential, so a failure only leaves it out.
    engine.techniques(session.puzzle).then(
      (found) => (needed = found),
      () => (needed = []),
    );
  });

  $effect(() => {
    if (!replaying) return;
    let shown = 0;
    const pace = Math.max(30, Math.min(250, REPLAY_LENGTH / played));
    const show = (): void =>
      shown > played ? void (replaying = false) : onreplay(session.boardAfter(shown++));
    const timer = setInterval(show, pace);
    return () => {
      clearInterval(timer);
      onreplay(null);
    };
  });
</script>

{#snippet list(title: string, techniques: Technique[], url: ((technique: string) => string) | undefined)}
  {#if wording && techniques.length > 0}
    <h3 class="pz-label">{title}</h3>
    <ul class="pz-techniques">
      {#each techniques as technique (technique)}
        {const name = $derived(techniqueName(table.game, technique, wording))}
        <li>
          {#if url}<a href={url(technique)}>{name}</a>{:else}{name}{/if}
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

<section class="pz-card pz-win" part="win">
  <h2>{messages.win.title(formatTime(milliseconds))}</h2>
  <p class="pz-facts">
    {#if record}<strong>{messages.win.record}</strong>{/if}
    {#if streak > 0}<strong>{messages.win.streak(streak)}</strong>{/if}
    <span>{messages.win.hints(hints)}</span>
  </p>
  <div class="pz-actions">
    {#if next}<button type="button" class="pz-button pz-primary" onclick={next}>
        {messages.win.next}
      </button>{/if}
    <button type="button" class="pz-button" onclick={() => (replaying = !replaying)}>
      <Icon icon={replaying ? Square : Play} />{replaying ? messages.win.stopReplay : messages.win.replay}
    </button>
  </div>
  {@render list(messages.win.techniques, needed, host.guideUrl)}
  {#if host.practiceUrl}{@render list(messages.win.practise, toPractise, host.practiceUrl)}{/if}
</section>
