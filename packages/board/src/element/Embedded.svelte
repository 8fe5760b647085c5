<!-- @component All that an element shows, in a box that keeps the page's styles out. -->
<script lang="ts" module>
  import type { Progress, Table } from '@puzzles/play';
  import type { Engine } from '../engine/engine';
  import type { Language } from '../messages';
  import type { Setup } from './attributes';

  /** What an element shows: a game, or why there is none. */
  export type Content = { language: Language } & (
    | { table: Table; progress: Progress; engine: Engine; setup: Setup }
    | { refusal: { text: string; cause: string } }
  );
</script>

<script lang="ts">
  import type { Hint } from '@puzzles/hints/lazy';
  import { addDays, formatTime } from '@puzzles/play';
  import { dailyNotice, watchToday } from '../daily.svelte';
  import type { HostPage, Notice } from '../game/context.svelte';
  import Game from '../game/Game.svelte';
  import { formatDate } from '../messages';
  import { untilNextMove } from '../page-notice.svelte';
  import { reactive } from '../reactive.svelte';
  import Select from '../ui/Select.svelte';
  import StorageWarnings from '../ui/StorageWarnings.svelte';
  import { hasFixedKind, isPreview, isTodaysDaily, seriesOf, starsOf, webAddress } from './attributes';
  import { BackButton } from './back-button';
  import { takeScreen } from './whole-screen';

  let { content }: { content: () => Content | null } = $props();

  /** How many days of a series a reader can choose from, up to today. */
  const DAYS = 60;

  const shown = $derived(content());
  const playing = $derived(shown && 'table' in shown ? shown : null);
  const table = reactive(() => playing?.table ?? null);
  const progress = reactive(() => playing?.progress ?? null);
  const date = $derived(table()?.date ?? table()?.unavailableDate ?? null);
  const series = $derived(playing ? seriesOf(playing.setup.source) : undefined);
  const followsDate = $derived(playing !== null && isTodaysDaily(playing.setup.source));
  const today = watchToday(() => (followsDate && playing?.progress) || null);
  const choosesDays = $derived(followsDate && series !== undefined);

  const title = $derived.by(() => {
    if (!playing || !date) return undefined;
    const { locale, messages } = playing.language;
    const { game } = playing.table;
    // The list of days names the date. A streak is read again on each new day, which may have ended it.
    const streak = choosesDays && today() && progress()?.streak(game).current;
    if (choosesDays) return streak ? messages.win.streak(streak) : '';
    return `${messages.daily} · ${formatDate(date, locale, { dateStyle: 'medium' })}`;
  });

  const dayOptions = $derived.by(() => {
    const last = today();
    if (!playing || !last) return [];
    const { locale, messages } = playing.language;
    const results = progress()?.dailies(playing.table.game);
    return Array.from({ length: DAYS }, (_, back) => {
      const day = addDays(last, -back);
      // Even short Portuguese dates are too long for a narrow board: "domingo, 28/03" and "dom., 28 de mar.".
      const weekday = formatDate(day, locale, { weekday: 'short' }).slice(0, 3);
      const name = `${weekday} ${formatDate(day, locale, { day: 'numeric', month: 'short' }).replace(' de ', ' ')}`;
      // The closed list has no room for the word, and the board of that day says it already.
      const mark = day === date ? '✓' : `✓ ${messages.daySolved}`;
      return [day, results?.has(day) ? `${name} ${mark}` : name] as const;
    });
  });

  const session = reactive(() => table()?.session ?? null);
  const solved = $derived(session()?.solved ?? false);
  const puzzle = $derived(session()?.puzzle);

  const isOwn = $derived(table()?.origin === 'own');
  const stars = $derived(playing && puzzle ? starsOf(playing.setup.source, date) : undefined);

  const notice: Notice | null = $derived.by(() => {
    const open = table();
    if (!playing || !open?.session || playing.setup.readonly) return null;
    const shownSession = open.session;
    const { messages } = playing.language;
    if (isPreview(playing.setup.source, playing.progress.today)) return { text: messages.notices.preview };
    const offer = today() && dailyNotice(open, messages, (day) => void open.openDaily(day), choosesDays);
    if (offer) return offer;
    // A daily stays solved, and without controls nothing else would show why the grid takes no input.
    if (playing.setup.controls !== 'none' || !open.date || !solved) return null;
    const action = { label: messages.tools.restart, run: (): void => shownSession.restart() };
    return { text: messages.win.title(formatTime(shownSession.attempt.milliseconds)), action };
  });

  const noticeBesideClock = untilNextMove(
    () => playing?.table ?? null,
    () => notice,
  );

  const backButton = new BackButton();
  $effect(() => () => void backButton.close());

  let box: HTMLElement;
  /** Measured at a click, since focus mode has changed it by the time that the host hears of it. */
  let heightAtClick = 0;
  /** In focus mode the game leaves the page's flow. Its room is kept, so that the reader comes back to the same place. */
  let heldHeight = $state.raw(0);
  let game: Game | undefined = $state.raw();
  /** The font size that the reader has set in the browser. A `rem` would be the page's, which may be anything. */
  let readerFontSize = $state.raw('16px');
  $effect(() => void (readerFontSize = getComputedStyle(box).fontSize || '16px'));

  const host: HostPage = $derived({
    scrollsPage: true,
    // `newPuzzle()` puts a puzzle on the board that is no day of the series.
    series: isOwn ? undefined : series,
    stars,
    symbols: playing?.setup.symbols,
    fixesKind: playing !== null && hasFixedKind(playing.setup.source),
    resultUrl: () => playing?.setup.shareUrl ?? webAddress(box.ownerDocument.URL),
    focusModeBegins(end) {
      const releaseBack = backButton.calls(end);
      const giveScreenBack = takeScreen(box, end);
      heldHeight = heightAtClick;
      return () => {
        giveScreenBack();
        heldHeight = 0;
        releaseBack();
      };
    },
  });

  export async function hint(): Promise<Hint | null> {
    return (await game?.hint()) ?? null;
  }
</script>

{#snippet days()}
  {#if playing}
    <Select
      label={playing.language.messages.day}
      value={date}
      options={dayOptions}
      onchange={(day) => playing.table.openDaily(day)}
    />
  {/if}
{/snippet}

<div
  class="pz-element"
  style:--pz-shape={puzzle && puzzle.height / puzzle.width}
  style:--pz-px="max(1px, {readerFontSize} / 16)"
  part="frame"
  lang={shown?.language.locale}
  bind:this={box}
  onclickcapture={() => (heightAtClick = box.offsetHeight)}
>
  {#if playing}
    {#key playing.table}
      <StorageWarnings progress={playing.progress} messages={playing.language.messages} inline />
      <Game
        bind:this={game}
        table={playing.table}
        progress={playing.progress}
        engine={playing.engine}
        language={playing.language}
        controls={playing.setup.controls}
        readonly={playing.setup.readonly}
        {host}
        {title}
        days={choosesDays ? days : undefined}
        notice={playing.setup.controls === 'full' ? noticeBesideClock() : notice}
      />
    {/key}
  {:else if shown && 'refusal' in shown}
    <div class="pz-refusal" part="error" role="alert">
      <p>{shown.refusal.text}</p>
      <p lang="en">{shown.refusal.cause}</p>
    </div>
  {/if}
</div>
{#if heldHeight}<div style:height="{heldHeight}px"></div>{/if}
