<!-- @component A small game whose first moves are guided, each teaching a rule. -->
<script lang="ts">
  import { clueMarks, Icon, reactive, type Language } from '@puzzles/board/unstable';
  import { cellName, type GameName } from '@puzzles/grid';
  import { explain, findClue, type Clue } from '@puzzles/hints/lazy';
  import { Session } from '@puzzles/play';
  import { firstGame } from '@puzzles/practice';
  import { Lightbulb, Undo2 } from 'lucide';
  import { onMount } from 'svelte';
  import { linkTo } from '$lib/site/links';
  import type { SiteMessages } from '$lib/site/messages';
  import { progress } from '$lib/site/player';
  import Lesson from './Lesson.svelte';
  import { FIRST_GAME } from './lessons';
  import type { LearnMessages } from './messages';
  import Remark from './Remark.svelte';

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
  const { puzzle, solution, level, moves, movesMade } = $derived(firstGame(game));
  const session = $derived(new Session({ puzzle, solution, level }));
  const live = reactive(() => session);
  const grid = $derived(live().board.grid);
  const solved = $derived(live().solved);
  const done = $derived(movesMade(grid));
  const move = $derived(moves.at(done));
  /** The cells to fill, named for those who cannot see their dashed frames. */
  const targets = $derived(move?.clue.focus.map((cell) => cellName(cell, puzzle.width)) ?? []);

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

<Lesson
  {game}
  {messages}
  {marks}
  session={mounted ? session : null}
  parentTitle={site.pages.learn}
  title={words.title(messages.games[game])}
  lead={words.description}
  oncommand={(command) => command === 'hint' && !solved && hint()}
>
  <div class="remarks" aria-live="polite">
    {#if help}
      {const { title, text, kind } = $derived(explain(puzzle, help, wording))}
      <Remark
        title={kind === 'step' ? messages.hint.title : title}
        {text}
        tone={kind === 'step' ? 'plain' : 'error'}
      />
    {/if}
    {#if solved}
      <Remark title={words.wonTitle} text={words.won} tone="success" />
    {:else}
      <Remark
        label={[words.step(done + 1, moves.length + 1), ...targets].join(' · ')}
        title={move ? messages.rules[game][move.rule] : words.aloneTitle}
        text={move ? words.moves[game][done] : words.alone}
      />
    {/if}
  </div>
  <div class="pz-actions">
    {#if solved}
      <a class="pz-button pz-primary" href={linkTo(`${game}/`)}>{site.home.play(messages.games[game])}</a>
      <a class="pz-button" href={linkTo(`learn/#${game}`)}>{words.practise}</a>
    {:else}
      <button type="button" class="pz-button" onclick={() => session.undo()}>
        <Icon icon={Undo2} />{messages.tools.undo}
      </button>
      <button type="button" class="pz-button" onclick={hint}>
        <Icon icon={Lightbulb} />{messages.tools.hint}
      </button>
    {/if}
  </div>
</Lesson>

<style>
  .remarks {
    display: grid;
    gap: var(--pz-2);
  }

  .pz-actions {
    margin: 0;
  }
</style>
