<!-- @component The solver page: it lays out the parts, and moves the focus and the scroll position between them. -->
<script lang="ts">
  import { ignoreDoubleTaps, keysToBoard } from '@puzzles/board/unstable';
  import { tick } from 'svelte';
  import BoardScreen from '$lib/site/BoardScreen.svelte';
  import DraftKeys from './draft/DraftKeys.svelte';
  import DraftOptions from './draft/DraftOptions.svelte';
  import DraftStatus from './draft/DraftStatus.svelte';
  import DraftTools from './draft/DraftTools.svelte';
  import Setup from './draft/Setup.svelte';
  import { inputFor } from './games';
  import Intro from './Intro.svelte';
  import { keepInAddress } from './keep-in-address.svelte';
  import type { SolverTexts } from './messages';
  import PuzzleIntake from './paste/PuzzleIntake.svelte';
  import BoardDoubts from './scan/BoardDoubts.svelte';
  import PicturePanel from './scan/PicturePanel.svelte';
  import ScanButton from './scan/ScanButton.svelte';
  import { SolverModel } from './solver-model.svelte';
  import SolverBoard from './SolverBoard.svelte';
  import AnalysisExplanation from './verdict/AnalysisExplanation.svelte';
  import PuzzleActions from './verdict/PuzzleActions.svelte';
  import StartNotice from './verdict/StartNotice.svelte';
  import { stepText } from './verdict/step-text';
  import StepExplanation from './verdict/StepExplanation.svelte';
  import Stepper from './verdict/Stepper.svelte';
  import Verdict from './verdict/Verdict.svelte';
  import { analysisView, draftView, refusalView, stepView } from './view';

  let { texts, text = $bindable() }: { texts: SolverTexts; text: string } = $props();

  /** In rem. It is the same for a draft and its analysis, so that the board holds still while it is edited. */
  const RESERVE = { editing: 21.5, comparingByKeypad: 24.5, stepping: 18.5 };
  /** More digits than this take a second row of keys on the narrowest phones. */
  const DIGITS_IN_A_ROW = 5;

  const model = new SolverModel({
    onsolved: () => void reveal().then(() => verdict?.focus()),
    onscanned: () => void reveal().then(edit),
  });
  const { editor, solver, scanner, maker } = model;

  let screen: BoardScreen;
  let grid: SolverBoard;
  let intake: PuzzleIntake;
  let verdict: Verdict | undefined = $state();
  let actions: PuzzleActions | undefined = $state();

  const { language, words, scanWords } = $derived(texts);
  const { messages } = $derived(language);
  const { symbols } = $derived(model);
  const { draft } = $derived(editor);
  const { solved, improper, refusal, step } = $derived(solver);
  const { picture, matching } = $derived(scanner);
  const hasTallKeypad = $derived(matching && (inputFor(matching.puzzle).keypadDigits ?? 0) > DIGITS_IN_A_ROW);
  const reason = $derived(solved && stepText(draft, solved, solver, { language, words, symbols }));
  const view = $derived.by(() => {
    if (solved) return stepView(draft, solved, step, reason?.reading);
    if (refusal) return refusalView(draft, refusal);
    return improper ? analysisView(draft, improper, model.shownSolution) : draftView(draft, editor.stroke);
  });

  async function reveal(): Promise<void> {
    await tick();
    screen?.reveal();
  }

  function toBoard(): void {
    grid.focus();
    void reveal();
  }

  function edit(): void {
    solver.forget();
    grid.focus();
  }

  keepInAddress(model, reveal);
  $effect(() => () => model.close());
</script>

{#snippet tools()}<DraftTools {model} {texts} {toBoard} onpaste={() => intake.askForText()} />{/snippet}

{#snippet doubtMarks(grid: HTMLElement)}
  {#if matching}<BoardDoubts {grid} picture={matching} description={scanWords.doubtful} />{/if}
{/snippet}

{#snippet panel()}
  {#if picture}
    <PicturePanel {scanner} {picture} editing={!solved} {texts} onpaste={() => intake.askForText()} />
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
    {#snippet intro()}<Intro heading={words.heading} lead={solved ? undefined : words.lead} />{/snippet}

    {#snippet bar()}
      {#if solved || improper}
        <Verdict
          bind:this={verdict}
          {model}
          {texts}
          onedit={edit}
          onkeydown={(event) => !solved && grid.press(event)}
        />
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
        {#if step === 0}<StartNotice {model} {texts} />{/if}
        <StepExplanation {model} {solved} {reason} {texts} />
      {:else if improper}
        <AnalysisExplanation {model} analysis={improper} {texts} {toBoard} />
      {:else}
        <DraftStatus {model} {texts} />
      {/if}
    {/snippet}

    {#snippet controls()}
      {#if solved && reason}
        <Stepper {solver} last={solved.steps.length + 1} {reason} {texts} onmore={() => actions?.reveal()} />
      {:else}
        <DraftKeys {editor} {maker} {messages} {words} />
        <!-- An analysis and its repairs take the room of the tools. -->
        {#if !improper}{@render tools()}{/if}
      {/if}
    {/snippet}

    {#snippet more()}
      {#if solved}
        <PuzzleActions bind:this={actions} {model} {solved} grid={view.board.grid} {texts} />
      {:else}
        {#if improper}{@render tools()}{/if}
        <DraftOptions {model} {texts} {toBoard} />
      {/if}
    {/snippet}
  </BoardScreen>

  <PuzzleIntake bind:this={intake} bind:text {model} {texts} />
</div>
