<!-- @component Endless exercises in which one technique is the simplest step. -->
<script lang="ts">
  import { traitsOf, reactive, type Language } from '@puzzles/board/unstable';
  import { isCancellation, WorkerClient } from '@puzzles/board/unstable-worker';
  import { cellName, type GameName, type Seed } from '@puzzles/grid';
  import { explain, techniqueName } from '@puzzles/hints/lazy';
  import { decodeExercise, ExerciseQueue, ExerciseSession, judge, showAnswer } from '@puzzles/practice';
  import type { Exercise, PracticeTechnique, PracticeWording } from '@puzzles/practice';
  import { ChevronLeft, ChevronRight, Lightbulb, Undo2 } from 'lucide';
  import { onMount, tick } from 'svelte';
  import { linkTo } from '$lib/site/links';
  import type { SiteMessages } from '$lib/site/messages';
  import { progress } from '$lib/site/player';
  import Tool from '$lib/site/Tool.svelte';
  import Lesson from './Lesson.svelte';
  import { feedbackReading, practiceMarks } from './lessons';
  import type { LearnMessages } from './messages';
  import { readPractice, writePractice, type KeptPractice, type Submission } from './practice-snapshot';
  import Remark from './Remark.svelte';
  import SolvedCount from './SolvedCount.svelte';
  import type { PracticeWork } from './worker';

  interface Props extends Pick<Exercise, 'technique' | 'task'> {
    game: GameName;
    summary: string;
    nextTechnique: PracticeTechnique | null;
    /** Encoded exercises, used whenever the worker has no new one ready. */
    stored: string[];
    wording: PracticeWording;
    language: Language;
    site: SiteMessages;
    learn: LearnMessages;
  }

  let { game, technique, summary, nextTechnique, task, stored, wording, language, site, learn }: Props =
    $props();

  const worker = new WorkerClient<PracticeWork>(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );

  let lesson: Lesson;
  let queue: ExerciseQueue;
  let session: ExerciseSession | null = $state.raw(null);
  /** What the feedback is about. The feedback itself is derived, so that it follows a change of language. */
  let submitted: Submission = $state(null);
  let hintAsked = $state(false);
  /** The part that is being read, if the feedback comes in parts. */
  let part = $state(0);
  let workerFailed = $state(false);
  /** Whether the explanation of a wrong answer has given the right one away, so that the exercise no longer counts. */
  let givenAway = $state(false);

  const { messages } = $derived(language);
  const words = $derived(learn.practice);
  const player = reactive(() => progress);
  const live = reactive(() => session);
  const { symbols, counters } = $derived(player().settings);
  const answer = $derived(live()?.answer ?? []);

  const hint = $derived.by(() =>
    session && hintAsked ? showAnswer(session.exercise, wording, { symbols }) : null,
  );
  const feedback = $derived.by(() => {
    if (!session || !submitted) return null;
    return submitted === 'gave-up' ? hint : judge(session.exercise, session.answer, wording, { symbols });
  });
  const over = $derived(feedback?.kind === 'right' || feedback?.kind === 'shown');
  const reading = $derived.by(() => {
    if (!session || !feedback?.clue) return null;
    const reason = explain(session.exercise.puzzle, feedback.clue, wording.hints, { symbols });
    return feedbackReading(feedback, reason, part);
  });
  /** Whether Read on has the Hint button's place. After the feedback on a wrong answer, Hint is needed again. */
  const turnsParts = $derived(reading !== null && (over || !reading.isLast));

  const drawn = $derived.by(() => {
    if (!session) return null;
    // The shown answer and a what-if are drawn on the position that they start from.
    const fromStart = feedback?.kind === 'shown' || (over && feedback?.clue?.suppose);
    return {
      replayed: session.boardWith(fromStart ? [] : answer),
      marks: practiceMarks(session.exercise, answer, hint, feedback, reading),
    };
  });

  async function findInWorker(seed: Seed): Promise<Exercise | null> {
    try {
      return workerFailed ? null : await worker.call('findExercise', game, technique, { seed });
    } catch (error) {
      if (!isCancellation(error)) workerFailed = true;
      return null;
    }
  }

  function start(next: ExerciseSession): void {
    session = next;
    session.subscribe((event) => event === 'move' && (submitted = null));
    submitted = null;
    hintAsked = givenAway = false;
  }

  function startNext(): void {
    start(new ExerciseSession(queue.next()));
  }

  function submit(what: Submission): void {
    submitted = what;
    part = 0;
    if (feedback?.kind !== 'right') givenAway ||= feedback?.clue?.technique === technique;
    else if (!givenAway) progress.countLesson(game, technique);
    session?.setPaused(over);
  }

  /** The exercise and how far it has come, for the page's snapshot. */
  export function capture(): KeptPractice | null {
    return session && writePractice({ session, submitted, hintAsked, givenAway });
  }

  /** Goes on from what `capture` gave. A right answer is not counted again. */
  export function restore(kept: unknown): void {
    const state = readPractice(kept, game, technique);
    if (!state) return;
    start(state.session);
    ({ submitted, hintAsked, givenAway } = state);
    state.session.setPaused(over);
  }

  async function checkOrContinue(): Promise<void> {
    if (!session) return;
    if (!over) return submit('checked');
    startNext();
    await tick();
    lesson.focus();
  }

  /** The first press says where to look, and the second shows the answer. Further presses read on in it. */
  function help(): void {
    if (reading?.isLast === false) return void part++;
    if (!session || over) return;
    if (hintAsked) return submit('gave-up');
    hintAsked = true;
    submitted = null;
  }

  onMount(() => {
    queue = new ExerciseQueue(stored.map(decodeExercise), { find: findInWorker });
    startNext();
    return () => worker.close();
  });

  // Broken rules show at once, but marking wrong digits would give the solution away.
  const errorMarks = $derived(over || traitsOf(game).errorMarks.includes('wrong') ? 'none' : 'rules');
</script>

<Lesson
  bind:this={lesson}
  {game}
  {session}
  {messages}
  {symbols}
  {counters}
  {...drawn}
  parentTitle={site.pages.learn}
  title={techniqueName(game, technique, wording.hints)}
  tone={feedback?.kind === 'right' ? 'success' : feedback?.kind === 'wrong' ? 'error' : 'plain'}
  {errorMarks}
  oncommand={(command) => {
    if (command === 'hint') help();
    if (command === 'counters') progress.changeSettings({ counters: !counters });
  }}
>
  {#snippet score()}
    <SolvedCount {learn} count={session ? (player().lessons(game).get(technique) ?? 0) : 0} />
  {/snippet}
  {#snippet explanation()}
    {#if feedback}
      <Remark
        title={feedback.title}
        aside={feedback.kind === 'right' && givenAway ? words.notCounted : undefined}
        text={feedback.text}
        {reading}
        isError={feedback.kind === 'wrong'}
      />
    {:else}
      {#if hint}<Remark title={messages.hint.title} text={hint.nudge} />{:else}<p>{summary}</p>{/if}
      {#if session && task === 'eliminate' && answer.length > 0}
        {const { width } = $derived(session.puzzle)}
        <p class="task">{words.struck(answer.map(({ cell, value }) => [value, cellName(cell, width)]))}</p>
      {:else}
        <p class="task">{words[task]}</p>
      {/if}
    {/if}
  {/snippet}
  {#snippet buttons()}
    {#if !(reading && over)}
      <Tool
        icon={Undo2}
        label={messages.tools.undo}
        enabled={live()?.canUndo ?? false}
        onclick={() => session?.undo()}
      />
    {/if}
    {#if reading}
      <Tool icon={ChevronLeft} label={messages.hint.back} enabled={part > 0} onclick={() => part--} />
    {/if}
    <Tool
      icon={turnsParts ? ChevronRight : Lightbulb}
      label={turnsParts ? messages.hint.readOn : hintAsked && !over ? words.show : messages.tools.hint}
      enabled={session !== null && (!over || reading?.isLast === false)}
      shortcut="H"
      onclick={help}
    />
    <button
      type="button"
      class={['pz-button', { 'pz-primary': !over || reading?.isLast !== false }]}
      onclick={checkOrContinue}
    >
      {over ? words.next : messages.tools.check}
    </button>
  {/snippet}
  {#snippet more()}
    <div class="links">
      <a class="pz-button pz-plain" href={linkTo(`${game}/#${technique}`)}>{messages.hint.howItWorks}</a>
      {#if nextTechnique}
        <a class="pz-button pz-plain" href={linkTo(`learn/${game}/${nextTechnique}/`)}>
          {words.nextTechnique(techniqueName(game, nextTechnique, wording.hints))}
        </a>
      {/if}
    </div>
    <p class="muted" role="status">{workerFailed ? words.onlyStored : ''}</p>
  {/snippet}
</Lesson>

<style>
  p {
    margin: 0;
  }

  .task {
    margin-top: var(--pz-1);
    font-weight: 600;
  }

  button {
    padding-inline: var(--pz-1);
  }

  .links {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--pz-3);
    margin-left: calc(-1 * var(--pz-2));
  }

  .links a {
    text-align: start;
  }
</style>
