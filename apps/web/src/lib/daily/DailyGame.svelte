<!-- @component Today's puzzle, or the earlier one that the link's `#d=` names. -->
<script lang="ts">
  import { formatDate, Toast, type BasicLanguage } from '@puzzles/board/unstable';
  import type { GameName } from '@puzzles/games';
  import { Table } from '@puzzles/play';
  import { untrack } from 'svelte';
  import GameSection from '$lib/game/GameSection.svelte';
  import { watchFragment } from '$lib/site/fragment.svelte';
  import { fragmentValue } from '$lib/site/links';
  import type { SiteMessages } from '$lib/site/messages';
  import { engine, progress } from '$lib/site/player';
  import { watchToday } from '$lib/site/today.svelte';
  import Calendar from './Calendar.svelte';

  let { game, language, site }: { game: GameName; language: BasicLanguage; site: SiteMessages } = $props();

  const table = $derived(new Table(game, engine, progress));
  const today = watchToday();
  const hash = watchFragment();
  const linked = $derived(fragmentValue(hash(), 'd'));
  const name = $derived(site.daily.title(language.messages.games[game]));
  let shown: string | null = $state(null);
  let newDay = $state(false);

  async function open(date: string): Promise<void> {
    newDay = false;
    await table.openDaily(date);
    shown = table.date;
  }

  $effect(() => {
    // Only these two rerun the effect.
    void [table, linked];
    untrack(() => {
      void open(linked ?? progress.today);
      window.scrollTo(0, 0);
    });
  });

  // At midnight the new daily opens. A player who is in the middle of the old one gets a notice instead.
  $effect(() => {
    const date = today();
    untrack(() => {
      const { session } = table;
      if (date === null || linked !== null || !session || table.date === date) return;
      if (session.solved || session.attempt.played === 0) void open(date);
      else newDay = true;
    });
  });
</script>

<GameSection
  {table}
  {language}
  {name}
  title={shown
    ? formatDate(shown, language.locale, { weekday: 'long', day: 'numeric', month: 'long' })
    : name}
/>

<div class="new-day" role="status">
  {#if newDay}
    <Toast text={site.daily.newDay} closeLabel={language.messages.close} onclose={() => (newDay = false)}>
      <button type="button" class="pz-button pz-plain" onclick={() => open(progress.today)}>
        {site.daily.link}
      </button>
    </Toast>
  {/if}
</div>

<Calendar {game} {language} {site} {shown} today={today()} />

<style>
  .new-day {
    position: fixed;
    inset: auto var(--pz-3) var(--pz-3);
    z-index: 5;
    display: flex;
    justify-content: center;
  }
</style>
