<!-- @component Today's puzzle, or the one of the date that the link's `#d=` names. -->
<script lang="ts">
  import {
    dailyNotice,
    followDate,
    formatDate,
    movesOnAtMidnight,
    reactive,
    watchToday,
    type BasicLanguage,
    type Notice,
  } from '@puzzles/board/unstable';
  import type { GameName } from '@puzzles/games';
  import { isCalendarDate } from '@puzzles/grid/internal';
  import { Table } from '@puzzles/play';
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import GameSection from '$lib/game/GameSection.svelte';
  import { whenOverlayClosed } from '$lib/site/overlay.svelte';
  import { watchFragment } from '$lib/site/fragment.svelte';
  import { dailyPath, fragmentValue, linkTo } from '$lib/site/links';
  import type { SiteMessages } from '$lib/site/messages';
  import { visit } from '$lib/site/page-links';
  import { engine, progress } from '$lib/site/player';
  import Calendar from './Calendar.svelte';
  import DailyGuide from './DailyGuide.svelte';

  let { game, language, site }: { game: GameName; language: BasicLanguage; site: SiteMessages } = $props();

  const table = $derived(new Table(game, engine, progress));
  const liveTable = reactive(() => table);
  const today = watchToday(() => progress);
  const hash = watchFragment();
  const linked = $derived(fragmentValue(hash(), 'd'));
  const name = $derived(site.daily.title(language.messages.games[game]));
  const shown = $derived(liveTable().date);
  const title = $derived(
    language.messages.daily +
      (shown ? ` · ${formatDate(shown, language.locale, { day: 'numeric', month: 'short' })}` : ''),
  );

  /** A link may name a later day, as one from a friend in another time zone does. Today's puzzle opens in its place. */
  const isToCome = (date: string | null): date is string => isCalendarDate(date) && date > progress.today;

  const linkOf = (date: string | null): string =>
    linkTo(dailyPath(game, date === progress.today ? null : date));

  const notice: Notice | null = $derived.by(() => {
    if (!shown || !today()) return null;
    if (isToCome(linked) && shown === today()) {
      const year = linked.slice(0, 4) === shown.slice(0, 4) ? undefined : 'numeric';
      const day = formatDate(linked, language.locale, { day: 'numeric', month: 'long', year });
      return { text: site.daily.stillToCome(day) };
    }
    return dailyNotice(table, language.messages, (date) => void visit(linkOf(date)), true);
  });

  async function startNewDay(lastDay: string): Promise<void> {
    // A player who has chosen an earlier daily stays with it.
    if (linked !== null && linked < lastDay) return;
    if (movesOnAtMidnight(table)) await table.openDaily();
    await whenOverlayClosed();
    // The address names the daily on the board, so that a reload opens it again.
    if (table.date !== null && location.pathname === new URL(linkOf(null), location.href).pathname)
      await goto(linkOf(table.date), { replaceState: true, noScroll: true, keepFocus: true });
  }

  $effect(() => {
    // Only these two rerun the effect.
    void [table, linked];
    untrack(() => {
      const date = linked === null || isToCome(linked) ? progress.today : linked;
      if (date === table.date && !table.busy) return;
      void table.openDaily(date);
      window.scrollTo(0, 0);
    });
  });

  $effect(() => followDate(progress, (lastDay) => void startNewDay(lastDay)));
</script>

<GameSection {table} {language} {name} {notice} {title} />

<Calendar {game} {language} {site} {shown} today={today()} />
<DailyGuide {game} {language} />
