<!-- @component Enter a puzzle, have it analysed, and follow its solution. The page's address holds all of it. -->
<script lang="ts">
  import {
    ignoreDoubleTaps,
    keysToBoard,
    reactive,
    StarRating,
    type Language,
  } from '@puzzles/board/unstable';
  import { explainAnalysis } from '@puzzles/hints/lazy';
  import { tick } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import BoardScreen from '$lib/site/BoardScreen.svelte';
  import { progress } from '$lib/site/player';
  import AnalysisExplanation from './AnalysisExplanation.svelte';
  import { draftHelp } from './draft-help';
  import DraftKeys from './DraftKeys.svelte';
  import DraftOptions from './DraftOptions.svelte';
  import DraftStatus from './DraftStatus.svelte';
  import DraftTools from './DraftTools.svelte';
  import { Editor } from './editor.svelte';
  import { inputFor } from './games';
  import { GivensMaker } from './givens-maker.svelte';
  import { refusalText } from './givens-text';
  import Intro from './Intro.svelte';
  import { keepInLink } from './keep-in-link.svelte';
  import type { SolverMessages } from './messages';
  import PuzzleActions from './PuzzleActions.svelte';
  import PuzzleIntake from './PuzzleIntake.svelte';
  import RepairNotice from './RepairNotice.svelte';
  import { ruleText } from './rule-text';
  import AdjustButton from './scan/AdjustButton.svelte';
  import BoardDoubts from './scan/BoardDoubts.svelte';
  import DoubtReview from './scan/DoubtReview.svelte';
  import { fitOf } from './scan/doubts';
  import type { ScanMessages } from './scan/messages';
  import PicturePanel from './scan/PicturePanel.svelte';
  import ReadingTips from './scan/ReadingTips.svelte';
  import ScanButton from './scan/ScanButton.svelte';
  import { Scanner } from './scan/scanner.svelte';
  import Setup from './Setup.svelte';
  import { SolverState, type MadeRepair } from './solver-state.svelte';
  import SolverBoard from './SolverBoard.svelte';
  import { stepText } from './step-text';
  import StepExplanation from './StepExplanation.svelte';
  import Stepper from './Stepper.svelte';
  import Verdict from './Verdict.svelte';
  import { analysisView, draftView, refusalView, stepView } from './view';

  let {
    language,
    words,
    scanWords,
    text = $bindable(),
  }: { language: Language; words: SolverMessages; scanWords: ScanMessages; text: string } = $props();

  /** In rem. It is the same for a draft and its analysis, so that the board holds still while it is edited. */
  const RESERVE = { editing: 21.5, comparingByKeypad: 24.5, stepping: 18.5 };
  /** More digits than this take a second row of keys on the narrowest phones. */
  const DIGITS_IN_A_ROW = 5;

  const hasTouch = new MediaQuery('any-pointer: coarse');
  const solver = new SolverState();
  const editor = new Editor(() => solver.forget());
  const scanner = new Scanner(editor, () => void reveal().then(edit));
  const maker = new GivensMaker(editor, solver);
  const live = reactive(() => progress);

  let screen: BoardScreen;
  let grid: SolverBoard;
  let verdict: Verdict | undefined = $state();
  let intake: PuzzleIntake;
  let shownSolution = $state(0);
  let madeRepair: MadeRepair | null = $state.raw(null);

  const { messages, wording } = $derived(language);
  const { symbols } = $derived(live().settings);
  const { draft } = $derived(editor);
  const { solved, improper, refusal, step } = $derived(solver);
  const { picture, matching, unchecked } = $derived(scanner);
  const hasTallKeypad = $derived(matching && (inputFor(matching.puzzle).keypadDigits ?? 0) > DIGITS_IN_A_ROW);
  const linked = $derived(solver.linkedAs(draft));
  const explained = $derived(improper && explainAnalysis(draft, improper, wording, { symbols }));
  const reason = $derived(solved && stepText(draft, solved, solver, { language, words, symbols }));
  const rules = $derived(ruleText(editor.input, words, symbols));
  const madeLevel = $derived(maker.madeLevel && messages.levels[maker.madeLevel]);
  const help = $derived(draftHelp(editor, words, { madeLevel, hasTouch: hasTouch.current }));
  const lacksGivens = $derived(
    editor.input.layout !== undefined &&
      improper?.reason?.kind !== 'region-too-large' &&
      draft.givens.every((given) => given === null),
  );
  const details = $derived.by(() => {
    if (!solved) return undefined;
    const level = messages.levels[solved.level ?? 'master'];
    return `${messages.games[draft.game]} ${draft.width}×${draft.height} · ${level}`;
  });
  const view = $derived.by(() => {
    if (solved) return stepView(draft, solved, step, reason?.reading);
    if (refusal) return refusalView(draft, refusal);
    return improper ? analysisView(draft, improper, shownSolution) : draftView(draft, editor.stroke);
  });

  async function reveal(): Promise<void> {
    await tick();
    screen?.reveal();
  }

  async function solve(): Promise<void> {
    editor.putToolsDown();
    await solver.solve(editor.draft);
    await reveal();
    verdict?.focus();
  }

  function acceptOffer(): void {
    void maker.make();
    grid.focus();
  }

  function repair(index: number): void {
    if (!improper) return;
    madeRepair = { draft, analysis: improper, index };
    editor.change(improper.repairs[index].puzzle);
    void solve();
  }

  function undoRepair(): void {
    editor.undo();
    void solve();
  }

  function edit(): void {
    solver.forget();
    grid.focus();
  }

  keepInLink(editor, solver, reveal);
  $effect(() => () => solver.close());
  $effect(() => () => scanner.close());
</script>

{#snippet adjust()}<AdjustButton {scanner} words={scanWords} />{/snippet}

{#snippet tools()}
  <DraftTools
    {editor}
    {solver}
    {messages}
    {words}
    toBoard={() => grid.focus()}
    onsolve={solve}
    onmake={() => maker.make()}
    onpaste={() => intake.askForText()}
    adjust={picture ? adjust : undefined}
  />
{/snippet}

{#snippet doubtMarks(grid: HTMLElement)}
  {#if matching}<BoardDoubts {grid} picture={matching} description={scanWords.doubtful} />{/if}
{/snippet}

{#snippet review()}
  {const toolHelp = $derived(editor.enteringSigns ? help : '')}
  {#if matching}
    <DoubtReview
      picture={matching}
      {toolHelp}
      {rules}
      {symbols}
      closeLabel={messages.close}
      words={scanWords.review}
    />
  {/if}
{/snippet}

{#snippet panel()}
  {#if picture}
    <PicturePanel
      {scanner}
      {picture}
      editing={!solved}
      {messages}
      words={scanWords}
      pasteLabel={words.paste.open}
      onpaste={() => intake.askForText()}
    />
  {/if}
{/snippet}

<!-- While the steps are read, the board takes no keys, and Next keeps the focus so that Enter presses it again. -->
<div {@attach ignoreDoubleTaps} {@attach keysToBoard(() => (solved ? undefined : grid), { pageKeys: true })}>
  <BoardScreen
    bind:this={screen}
    reserve={solved ? RESERVE.stepping : hasTallKeypad ? RESERVE.comparingByKeypad : RESERVE.editing}
    boxHugs={improper !== null}
    boardShrinks={solved !== null}
    companion={picture ? panel : undefined}
    tone={improper?.verdict === 'none' ? 'error' : solved || improper ? 'plain' : 'none'}
  >
    {#snippet intro()}<Intro {words} />{/snippet}

    {#snippet bar()}
      {#if solved || explained}
        <Verdict
          bind:this={verdict}
          title={explained?.title ?? words.oneSolution}
          {details}
          editLabel={words.edit}
          onedit={edit}
          onkeydown={(event) => !solved && grid.press(event)}
        >
          {#snippet rating()}<StarRating stars={solved?.stars ?? null} {messages} />{/snippet}
        </Verdict>
      {:else}
        <ScanButton label={scanWords.button} onclick={() => scanner.ask()}>
          <Setup {editor} {messages} {words} onchange={reveal} />
        </ScanButton>
      {/if}
    {/snippet}

    {#snippet board()}
      <SolverBoard
        {editor}
        {view}
        editable={!solved}
        {symbols}
        {messages}
        {words}
        overlay={matching && !solved ? doubtMarks : undefined}
        bind:this={grid}
      />
    {/snippet}

    {#snippet explanation()}
      {#if solved && reason}
        {#if step === 0 && madeRepair?.analysis.repairs[madeRepair.index].puzzle === draft}
          <RepairNotice repair={madeRepair} {symbols} {language} {words} onundo={undoRepair} />
        {:else if step === 0 && linked && linked.at !== null && !linked.position}
          <p class="notice">{words.position.damaged}</p>
        {:else if step === 0 && unchecked > 0}
          <p class="notice">{scanWords.unchecked(unchecked)}</p>
        {/if}
        <StepExplanation puzzle={draft} {solved} {step} {reason} {messages} {words} />
        {#if step === 0 && rules}<p class="muted">{rules}</p>{/if}
      {:else if improper && explained}
        <AnalysisExplanation
          analysis={improper}
          seekingRepairs={solver.seekingRepairs}
          {explained}
          {words}
          onshowother={() => (shownSolution = 1 - shownSolution)}
          onrepair={repair}
          onmake={lacksGivens ? acceptOffer : undefined}
          fit={(change) => fitOf(change, draft, matching?.review.all ?? [])}
        />
        {#if picture}<ReadingTips {scanner} {picture} words={scanWords} />{/if}
      {:else}
        <DraftStatus
          {solver}
          {help}
          {rules}
          guide={matching && !editor.makingGivens ? review : undefined}
          refusal={refusal && refusalText(refusal, draft.width, words)}
          {messages}
          {words}
        />
      {/if}
    {/snippet}

    {#snippet controls()}
      {#if solved && reason}
        <Stepper
          last={solved.steps.length + 1}
          name={reason.place || reason.title}
          {words}
          {step}
          reading={reason.reading}
          ongo={(to, part) => solver.goTo(to, part)}
        />
      {:else}
        <DraftKeys {editor} {maker} {messages} {words} />
        <!-- An analysis and its repairs take the room of the tools. -->
        {#if !improper}{@render tools()}{/if}
      {/if}
    {/snippet}

    {#snippet more()}
      {#if solved}
        <PuzzleActions puzzle={draft} {solved} grid={view.board.grid} {symbols} {language} {words} />
      {:else}
        {#if improper}{@render tools()}{/if}
        <DraftOptions {editor} {symbols} {messages} {words} />
      {/if}
    {/snippet}
  </BoardScreen>

  <PuzzleIntake
    bind:this={intake}
    bind:text
    {scanner}
    {solver}
    {symbols}
    {messages}
    {words}
    {scanWords}
    onpasted={solve}
  />
</div>

<style>
  p {
    margin: 0;
  }

  .notice {
    margin-bottom: var(--pz-1);
    font-weight: 600;
  }
</style>
