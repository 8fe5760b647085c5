<!-- @component A small game whose first moves are guided, each teaching a rule. -->
<script lang="ts">
  import { clueMarks, reactive, traitsOf, type Language } from '@puzzles/board/unstable';
  import { cellName, type GameName } from '@puzzles/grid';
  import { explain, findClue, type Clue } from '@puzzles/hints/lazy';
  import type { Attempt } from '@puzzles/play';
  import { FirstGameSession } from '@puzzles/practice';
  import { Lightbulb, Undo2 } from 'lucide';
  import { onMount } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { linkTo } from '$lib/site/links';
  import type { SiteMessages } from '$lib/site/messages';
  import { progress } from '$lib/site/player';
  import Tool from '$lib/site/Tool.svelte';
  import Lesson from './Lesson.svelte';
  import { FIRST_GAME } from './lessons';
  import type { LearnMessages } from './messages';
  import Remark from './Remark.svelte';
  import { unlessDamaged } from './unless-damaged';

  interface Props {
    game: GameName;
    language: Language;
    site: SiteMessages;
    learn: LearnMessages;
  }

  let { game, language, site, learn }: Props = $props();

  /** Milliseconds before a mistake is pointed out. A ring takes two taps, and a beginner taps slowly. */
  const MISTAKE_DELAY = 1200;

  const { messages, wording } = $derived(language);
  const words = $derived(learn.firstGame);
  const session = $derived(new FirstGameSession(game));
  const { puzzle, solution, moves, movesMade } = $derived(session.firstGame);
  const live = reactive(() => session);
  const grid = $derived(live().board.grid);
  const solved = $derived(live().solved);
  const done = $derived(movesMade(grid));
  const move = $derived(moves.at(done));
  /** The cells to fill, named for those who cannot see their dashed frames. */
  const targets = $derived(move?.clue.focus.map((cell) => cellName(cell, puzzle.width)) ?? []);
  const label = $derived([words.step(done + 1, moves.length + 1), ...targets].join(' · '));

  const instructionTitle = $derived.by(() => {
    if (!move) return words.aloneTitle;
    return live().isAhead ? words.alsoRight : messages.rules[game][move.rule];
  });
  /** A device with a mouse is taken to have a keyboard too. */
  const hasMouse = new MediaQuery('any-hover: hover');
  const instruction = $derived.by(() => {
    if (!move) return words.alone;
    const text = words.moves[game][done];
    const [{ value }, ...others] = move.clue.place;
    const namesKey = hasMouse.current && traitsOf(game).paints && others.length === 0;
    return namesKey ? `${text} ${words.orPress(value)}` : text;
  });

  let mounted = $state(false);
  /** A hint that was asked for, or a mistake that has been left on the board. */
  let help: Clue | null = $state.raw(null);

  const marks = $derived.by(() => {
    const clue = help ?? (move && { ...move.clue, place: [] });
    return clue && clueMarks(puzzle, grid, clue);
  });

  function hint(): void {
    const clue = findClue(puzzle, { grid });
    help = clue.kind === 'step' && move ? move.clue : clue;
  }

  function leadOnAfterTap(): void {
    if (traitsOf(game).paints) session.leadOn();
  }

  /** The moves so far, for the page's snapshot. The code tells them from those of another lesson. */
  export function capture(): Attempt & { code: string } {
    return { ...session.attempt, code: session.code };
  }

  /** Goes on from what `capture` gave. */
  export function restore(kept: Attempt): void {
    unlessDamaged(() => session.restore(kept));
  }

  onMount(() => {
    mounted = true;
    return session.subscribe((event) => event === 'solved' && progress.countLesson(game, FIRST_GAME));
  });

  $effect(() => {
    help = null;
    if (grid.every((value, cell) => value === null || value === solution[cell])) return;
    const timer = setTimeout(hint, MISTAKE_DELAY);
    return () => clearTimeout(timer);
  });
</script>

<!-- A tap focuses its cell after it has filled it, which takes the cursor back there. -->
<svelte:window onclick={leadOnAfterTap} onauxclick={leadOnAfterTap} />

<Lesson
  {game}
  {messages}
  {marks}
  session={mounted ? session : null}
  parentTitle={site.pages.learn}
  title={words.title(messages.games[game])}
  tone={solved ? 'success' : help && help.kind !== 'step' ? 'error' : 'plain'}
  oncommand={(command) => command === 'hint' && !solved && hint()}
>
  {#snippet explanation()}
    {#if solved}
      <Remark title={words.wonTitle} text={words.won} />
    {:else if help}
      {const { title, text, kind } = $derived(explain(puzzle, help, wording))}
      <Remark
        {label}
        title={kind === 'step' ? messages.hint.title : title}
        {text}
        isError={kind !== 'step'}
      />
    {:else}
      <Remark {label} title={instructionTitle} text={instruction} />
    {/if}
  {/snippet}
  {#snippet buttons()}
    {#if solved}
      <a class="pz-button pz-primary" href={linkTo(`${game}/`)}>{site.games.play(messages.games[game])}</a>
      <a class="pz-button" href={linkTo(`learn/#${game}`)}>{words.practise}</a>
    {:else}
      <Tool
        icon={Undo2}
        label={messages.tools.undo}
        enabled={live().canUndo}
        onclick={() => session.undo()}
      />
      <Tool icon={Lightbulb} label={messages.tools.hint} shortcut="H" onclick={hint} />
    {/if}
  {/snippet}
</Lesson>
