<!-- @component A small game whose first moves are guided, each teaching a rule. -->
<script lang="ts">
  import { clueMarks, Icon, reactive, type Language } from '@puzzles/board/unstable';
  import { cellName, type GameName } from '@puzzles/grid';
  import { explain, findClue, type Clue } from '@puzzles/hints/lazy';
  import { Session } from '@puzzles/play';
  import { Lightbulb, Undo2 } from 'lucide';
  import { onMount } from 'svelte';
  import { linkTo } from '$lib/site/links';
  import type { SiteMessages } from '$lib/site/messages';
  import { progress } from '$lib/site/player';
  import { firstGame, stagesDone } from './first-game';
  import Lesson from './Lesson.svelte';
  import type { LearnMessages } from './messages';
  import Remark from './Remark.svelte';
  import { FIRST_GAME } from './syllabus';

  interface Props {
    game: GameName;
    language: Language;
    site: SiteMessages;
    learn: LearnMessages;
  }

  let { game, language, site, learn }: Props = $props();

  /** A piece may be on its way to the next tap, and a beginner taps slowly. */
  const PATIENCE = 1200;

  const { messages, wording } = $derived(language);
  const words = $derived(learn.firstGame);
  const { deal, stages } = $derived(firstGame(game));
  const session = $derived(new Session(deal));
  const live = reactive(() => session);
  const grid = $derived(live().board.grid);
  const solved = $derived(live().solved);
  const done = $derived(stagesDone(stages, grid));
  const stage = $derived(stages.at(done));
  /** Named for those who cannot see the dashes. */
  const targets = $derived(stage?.clue.focus.map((cell) => cellName(cell, deal.puzzle.width)) ?? []);

  let running = $state(false);
  /** A hint that was asked for, or a mistake that has stood for a moment. */
  let help: Clue | null = $state.raw(null);

  const marks = $derived.by(() => {
    const clue = help ?? (stage && { ...stage.clue, place: [] });
    return clue && clueMarks(deal.puzzle, grid, clue);
  });

  function hint(): void {
    const clue = findClue(deal.puzzle, { grid });
    help = clue.kind === 'step' && stage ? stage.clue : clue;
  }

  onMount(() => {
    running = true;
    return session.subscribe((event) => event === 'solved' && progress.countLesson(game, FIRST_GAME));
  });

  $effect(() => {
    help = null;
    if (grid.every((value, cell) => value === null || value === deal.solution[cell])) return;
    const timer = setTimeout(hint, PATIENCE);
    return () => clearTimeout(timer);
  });
</script>

<Lesson
  {game}
  {messages}
  {marks}
  session={running ? session : null}
  up={site.pages.learn}
  title={words.title(messages.games[game])}
  lead={words.description}
  oncommand={(command) => command === 'hint' && !solved && hint()}
>
  <div class="remarks" aria-live="polite">
    {#if help}
      {const { title, text, kind } = $derived(explain(deal.puzzle, help, wording))}
      <Remark
        title={kind === 'step' ? messages.hint.title : title}
        {text}
        tone={kind === 'step' ? 'plain' : 'error'}
      />
    {/if}
    {#if solved}
      <Remark title={words.wonTitle} text={words.won} tone="praise" />
    {:else}
      <Remark
        label={[words.step(done + 1, stages.length + 1), ...targets].join(' · ')}
        title={stage ? messages.rules[game][stage.rule] : words.aloneTitle}
        text={stage ? words.stages[game][done] : words.alone}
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
