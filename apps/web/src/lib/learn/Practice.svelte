<!-- @component Endless positions in which one technique is the simplest step. -->
<script lang="ts">
  import { reactive, type Language } from '@puzzles/board/unstable';
  import { cellName } from '@puzzles/grid';
  import { freshSeed } from '@puzzles/grid/internal';
  import { explain, techniqueName, type Clue } from '@puzzles/hints/lazy';
  import { onMount, tick } from 'svelte';
  import { linkTo } from '$lib/site/links';
  import type { SiteMessages } from '$lib/site/messages';
  import { progress } from '$lib/site/player';
  import { techniquesOf } from './cores';
  import { Exercise } from './exercise';
  import { judge, reveal, type Verdict } from './judge';
  import Lesson from './Lesson.svelte';
  import type { LearnMessages } from './messages';
  import { practiceMarks } from './practice-marks';
  import Remark from './Remark.svelte';
  import { startSearcher } from './searcher';
  import { Supply } from './supply';
  import Tally from './Tally.svelte';
  import { tell } from './tell';
  import type { Topic } from './topic';

  interface Props extends Topic {
    summary: string;
    language: Language;
    site: SiteMessages;
    learn: LearnMessages;
  }

  let { game, technique, summary, task, stock, language, site, learn }: Props = $props();

  let lesson: Lesson;
  let supply: Supply;
  let exercise: Exercise | null = $state.raw(null);
  let verdict: Verdict | null = $state.raw(null);
  let nudge: Clue | null = $state.raw(null);
  let onlyStock = $state(false);
  /** Whether an explanation has given the answer away, so that the position no longer counts. */
  let spoilt = false;

  const { messages, wording } = $derived(language);
  const words = $derived(learn.practice);
  const player = reactive(() => progress);
  const live = reactive(() => exercise);
  const { symbols, counters } = $derived(player().settings);
  const answer = $derived(live()?.answer ?? []);
  const over = $derived.by(() => verdict?.kind === 'right' || verdict?.kind === 'shown');
  const following = $derived(techniquesOf(game).at(techniquesOf(game).indexOf(technique) + 1));

  const shown = $derived.by(() => {
    const current = live();
    if (!current) return null;
    // A what-if is drawn from the position that it starts in.
    const bare = verdict?.kind === 'shown' || (over && verdict?.clue?.suppose);
    return { replayed: current.boardWith(bare ? [] : answer), marks: practiceMarks(current, nudge, verdict) };
  });

  const remark = $derived.by(() => {
    if (exercise && verdict) return tell(exercise, verdict, { words, wording, symbols });
    if (!exercise || !nudge) return null;
    return { title: messages.hint.title, text: explain(exercise.puzzle, nudge, wording, { symbols }).nudge };
  });

  function deal(): void {
    exercise = new Exercise(supply.next(), technique);
    exercise.subscribe((event) => event === 'move' && (verdict = null));
    verdict = nudge = null;
    spoilt = false;
  }

  function conclude(current: Exercise, reached: Verdict): void {
    verdict = reached;
    if (reached.kind === 'right' && !spoilt) progress.countLesson(game, technique);
    spoilt ||= reached.clue?.technique === technique;
    if (over) current.setPaused(true);
  }

  async function proceed(): Promise<void> {
    if (!exercise) return;
    if (!over) return conclude(exercise, judge(exercise));
    deal();
    await tick();
    lesson.focus();
  }

  function help(): void {
    if (!exercise || over) return;
    const solution = reveal(exercise);
    if (nudge) return conclude(exercise, solution);
    nudge = solution.clue ?? null;
    verdict = null;
  }

  onMount(() => {
    const searcher = startSearcher(() => (onlyStock = true));
    supply = new Supply(stock, (seed) => searcher.search(game, technique, seed), freshSeed());
    deal();
    return searcher.stop;
  });
</script>

<Lesson
  bind:this={lesson}
  {game}
  {messages}
  {symbols}
  {counters}
  {...shown}
  session={exercise}
  up={site.pages.learn}
  title={techniqueName(game, technique, wording)}
  lead={summary}
  errorsAtOnce={game === 'takuzu' && !over}
  oncommand={(command) => {
    if (command === 'hint') help();
    if (command === 'counters') progress.changeSettings({ counters: !counters });
  }}
>
  <div class="pz-actions">
    <button type="button" class="pz-button pz-primary" onclick={proceed}>
      {over ? words.next : messages.tools.check}
    </button>
    <button type="button" class="pz-button" aria-disabled={over} aria-keyshortcuts="H" onclick={help}>
      {nudge && !over ? words.show : messages.tools.hint}
    </button>
    <Tally {learn} count={exercise ? (player().lessons(game).get(technique) ?? 0) : 0} />
  </div>
  <div aria-live="polite">
    {#if remark}
      <Remark
        {...remark}
        tone={verdict?.kind === 'right' ? 'praise' : verdict?.kind === 'wrong' ? 'error' : 'plain'}
      />
    {:else}
      <p>{words[task]}</p>
    {/if}
    {#if exercise?.strikes && answer.length > 0 && !verdict}
      {const { width } = $derived(exercise.puzzle)}
      <p class="muted">{words.struck(answer.map(({ cell, value }) => [value, cellName(cell, width)]))}</p>
    {/if}
    {#if onlyStock}<p class="muted">{words.onlyStock}</p>{/if}
  </div>
  <div class="onward">
    <a class="pz-button pz-plain" href={linkTo(`${game}/#${technique}`)}>{messages.hint.howItWorks}</a>
    {#if following}
      <a class="pz-button pz-plain" href={linkTo(`learn/${game}/${following}/`)}>
        {words.nextTechnique(techniqueName(game, following, wording))}
      </a>
    {/if}
  </div>
</Lesson>

<style>
  .pz-actions {
    align-items: center;
    margin: 0;
  }

  .pz-actions > :global(:last-child) {
    margin-left: auto;
  }

  p {
    margin: 0;
  }

  p.muted {
    margin-top: var(--pz-2);
    font-size: 0.9375rem;
  }

  .onward {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--pz-3);
    margin-left: calc(-1 * var(--pz-2));
  }

  .onward a {
    text-align: start;
  }
</style>
