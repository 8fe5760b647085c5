<!-- @component One game's streaks, and a month of its dailies with the solved ones marked. -->
<script lang="ts">
  import { formatDate, Icon, reactive, type BasicLanguage } from '@puzzles/board/unstable';
  import { dailyLevel, type GameName } from '@puzzles/games';
  import { addDays } from '@puzzles/play';
  import { ChevronLeft, ChevronRight } from 'lucide';
  import { dailyPath, linkTo } from '$lib/site/links';
  import type { SiteMessages } from '$lib/site/messages';
  import { progress } from '$lib/site/player';

  interface Props {
    game: GameName;
    language: BasicLanguage;
    site: SiteMessages;
    today: string | null;
    shown: string | null;
  }

  let { game, language, site, today, shown }: Props = $props();

  const A_MONDAY = '2024-01-01';
  const WEEK = [0, 1, 2, 3, 4, 5, 6];
  /** Every month gets six weeks, so that turning to another moves nothing. */
  const WEEKS = [0, 1, 2, 3, 4, 5];
  const daysSinceMonday = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;
  const firstOf = (date: string): string => `${date.slice(0, 8)}01`;

  const live = reactive(() => progress);
  const { locale, messages } = $derived(language);
  const results = $derived(live().dailies(game));
  const streak = $derived(today ? live().streak(game) : { current: 0, best: 0 });
  // Yesterday's puzzle may have been open since before midnight, and then today's must be in sight.
  const dayInView = $derived(today && shown === addDays(today, -1) ? today : (shown ?? today));
  let month = $derived(firstOf(dayInView ?? A_MONDAY));
  const firstMonday = $derived(addDays(month, -daysSinceMonday(month)));
  const weeks = $derived(WEEKS.map((week) => WEEK.map((day) => addDays(firstMonday, week * 7 + day))));

  function stateOf(date: string): 'onTime' | 'late' | undefined {
    const result = results.get(date);
    return result && (result.onTime ? 'onTime' : 'late');
  }

  function labelOf(date: string): string {
    const state = stateOf(date);
    const parts = [formatDate(date, locale, { dateStyle: 'full' }), messages.levels[dailyLevel(date)]];
    return [...parts, ...(state ? [site.daily[state]] : [])].join(', ');
  }
</script>

<h2 class="ruled">{site.daily.calendar}</h2>
<div class="columns">
  <div class="calendar">
    {#if today}
      <div class="month">
        <button
          type="button"
          class="pz-button"
          aria-label={site.daily.previousMonth}
          onclick={() => (month = firstOf(addDays(month, -1)))}
        >
          <Icon icon={ChevronLeft} />
        </button>
        <h3 id="month" aria-live="polite">{formatDate(month, locale, { month: 'long', year: 'numeric' })}</h3>
        <button
          type="button"
          class="pz-button"
          aria-label={site.daily.nextMonth}
          disabled={month >= firstOf(today)}
          onclick={() => (month = firstOf(addDays(month, 31)))}
        >
          <Icon icon={ChevronRight} />
        </button>
      </div>
      <table aria-labelledby="month">
        <thead>
          <tr>
            {#each WEEK as day (day)}
              <th scope="col" class="pz-label">
                {formatDate(addDays(A_MONDAY, day), locale, { weekday: 'short' }).slice(0, 3)}
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each weeks as week (week[0])}
            <tr>
              {#each week as date (date)}
                <td>
                  {#if firstOf(date) === month && date <= today}
                    <a
                      href={linkTo(dailyPath(game, date === today ? null : date))}
                      aria-label={labelOf(date)}
                      aria-current={date === today ? 'date' : date === shown ? 'page' : undefined}
                      class={{ shown: date === shown }}
                      data-state={stateOf(date)}
                    >
                      {Number(date.slice(8))}
                    </a>
                  {:else if firstOf(date) === month}
                    {Number(date.slice(8))}
                  {/if}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  </div>
  <div>
    <ul>
      <li><span data-state="onTime"></span>{site.daily.onTime}</li>
      <li><span data-state="late"></span>{site.daily.late}</li>
    </ul>
    <p class="muted">{site.daily.explanation}</p>
    {#if streak.best > 0}
      <dl class="totals">
        <div>
          <dt class="pz-label">{site.daily.streak}</dt>
          <dd>{site.daily.days(streak.current)}</dd>
        </div>
        <div>
          <dt class="pz-label">{site.daily.bestStreak}</dt>
          <dd>{site.daily.days(streak.best)}</dd>
        </div>
      </dl>
    {/if}
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: var(--pz-2) var(--pz-7);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--pz-2) var(--pz-5);
    margin: 0;
    padding: 0;
    font-size: 0.875rem;
  }

  li {
    display: flex;
    gap: var(--pz-2);
    align-items: center;
  }

  li span {
    flex: none;
    width: 16px;
    height: 16px;
    border-radius: 50%;
  }

  .calendar {
    min-height: 370px;
    /* Seven days must fit across a phone, however large the reader's text is. */
    font-size: min(1rem, 5.5vw);
  }

  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: var(--pz-3);
  }

  .month .pz-button {
    padding: 0;
  }

  h3 {
    margin: 0;
    font-size: inherit;
  }

  h3::first-letter {
    text-transform: uppercase;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    color: var(--pz-muted);
    font-variant-numeric: tabular-nums;
    text-align: center;
    table-layout: fixed;
  }

  th.pz-label {
    font-size: 0.8125em;
  }

  td {
    height: 48px;
    padding: 0;
  }

  a {
    display: grid;
    place-items: center;
    width: min(100%, var(--pz-target));
    margin: auto;
    border-radius: 50%;
    color: var(--pz-ink);
    font-weight: 600;
    text-decoration: none;
    aspect-ratio: 1;
  }

  a:hover,
  .shown {
    background: var(--pz-tint);
  }

  [aria-current='date'] {
    font-weight: 800;
    text-decoration: underline 2px;
  }

  /* A disc for a day in the streak, and a ring for one solved later. */
  [data-state] {
    border: 2px solid var(--pz-accent);
  }

  [data-state='onTime'][data-state] {
    background: var(--pz-accent);
    color: var(--pz-surface);
  }

  @media (forced-colors: active) {
    [data-state='onTime'][data-state] {
      border: 6px double;
    }
  }
</style>
