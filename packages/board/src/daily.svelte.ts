// What the site and the elements both do about dailies when the date changes.
import type { Progress, Table } from '@puzzles/play';
import type { Notice } from './game/context.svelte';
import type { Messages } from './messages';

/** In milliseconds. A timer set for midnight would be wrong after sleep, travel or a change of the clocks. */
const DATE_CHECK = 5000;

/** Calls `onNewDay` with the day that has ended whenever the date changes, until the function returned is called. */
export function followDate(
  progress: Progress,
  onNewDay: (lastDay: string) => void,
  day: string = progress.today,
): () => void {
  const check = (): void => {
    const lastDay = day;
    day = progress.today;
    if (day !== lastDay) onNewDay(lastDay);
  };
  const timer = setInterval(check, DATE_CHECK);
  document.addEventListener('visibilitychange', check);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', check);
  };
}

/** The local date in a component, or `null` while prerendering or without a `Progress`. */
export function watchToday(source: () => Progress | null): () => string | null {
  let today: string | null = $state.raw(null);
  $effect(() => {
    const progress = source();
    today = progress?.today ?? null;
    return progress ? followDate(progress, () => (today = progress.today)) : undefined;
  });
  return () => today;
}

/** Whether the table's daily gives way to the new one. It does unless the player is in the middle of it. */
export function movesOnAtMidnight({ date, session }: Table): boolean {
  return date !== null && session !== null && (session.solved || session.attempt.moves.length === 0);
}

/**
 * The way from an earlier daily to today's, or from today's to the one that was begun yesterday. Unless the player
 * `choosesDays`, only midnight can have made a daily an earlier one, and no streak is shown.
 */
export function dailyNotice(
  table: Table,
  { notices, resume }: Messages,
  open: (date: string) => void,
  choosesDays: boolean,
): Notice | null {
  const { date, game, progress } = table;
  if (date === null) return null;
  const unfinished = progress.unfinishedDaily(game);
  let text = notices.newDay;
  if (choosesDays && date !== unfinished) text = notices.earlierDay;
  else if (choosesDays && date === progress.earliestOnTime(game)) text = notices.stillCounts;
  if (date < progress.today)
    return { text, action: { label: notices.todaysPuzzle, run: () => open(progress.today) } };
  return unfinished
    ? { text: notices.unfinishedDaily, action: { label: resume, run: () => open(unfinished) } }
    : null;
}
