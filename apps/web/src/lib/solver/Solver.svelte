<!-- @component Enter a puzzle, have it analysed, and follow its solution. The page's address holds all of it. -->
<script lang="ts">
  import { reactive, type Language } from '@puzzles/board/unstable';
  import type { AnyPuzzle } from '@puzzles/play';
  import { tick } from 'svelte';
  import { progress } from '$lib/site/player';
  import { Editor } from './editor.svelte';
  import DraftPanel from './DraftPanel.svelte';
  import { SolverState, type MadeRepair } from './solver-state.svelte';
  import { keepInLink } from './keep-in-link.svelte';
  import type { SolverMessages } from './messages';
  import PasteDialog from './PasteDialog.svelte';
  import RepairNotice from './RepairNotice.svelte';
  import Setup from './Setup.svelte';
  import SolverBoard from './SolverBoard.svelte';
  import Stepper from './Stepper.svelte';
  import Summary from './Summary.svelte';
  import PuzzleActions from './PuzzleActions.svelte';
  import { analysisView, draftView, stepView } from './view';

  let {
    language,
    words,
    text = $bindable(),
  }: { language: Language; words: SolverMessages; text: string } = $props();

  const solver = new SolverState();
  const editor = new Editor(() => solver.forget());
  const live = reactive(() => progress);

  let board: SolverBoard;
  let summary: Summary | undefined = $state();
  let pasting: { readAtOnce: boolean } | null = $state(null);
  let shownSolution = $state(0);
  let madeRepair: MadeRepair | null = $state.raw(null);
  let boardBox: HTMLElement;
  /** Whether the latest single click replaced what was under the pointer. */
  let clickReplacedPanel = false;

  const { messages } = $derived(language);
  const { symbols } = $derived(live().settings);
  const { draft } = $derived(editor);
  const { solved, improper } = $derived(solver);
  const view = $derived.by(() => {
    if (solved) return stepView(draft, solved, solver.step);
    return improper ? analysisView(draft, improper, shownSolution) : draftView(draft, editor.stroke);
  });

  async function solve(): Promise<void> {
    editor.endStroke();
    await solver.solve(editor.draft);
    await tick();
    summary?.focus();
  }

  function repair(index: number): void {
    if (!improper) return;
    madeRepair = { draft, analysis: improper, index };
    clickReplacedPanel = true;
    editor.change(improper.repairs[index].puzzle);
    void solve();
  }

  function undoRepair(): void {
    clickReplacedPanel = true;
    editor.undo();
    board.focus();
    void solve();
  }

  /** The second click of a double click would land on whichever button has taken the first one's place. */
  function ignoreSecondClick(event: MouseEvent): void {
    if (event.detail < 2) clickReplacedPanel = false;
    if (!clickReplacedPanel) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function edit(): void {
    solver.forget();
    board.focus();
  }

  function pasted(puzzle: AnyPuzzle | null): void {
    pasting = null;
    if (!puzzle) return;
    editor.change(puzzle);
    void solve();
  }

  function pasteOnPage(event: ClipboardEvent): void {
    const copied = event.clipboardData?.getData('text');
    if (!copied || pasting || event.target instanceof HTMLInputElement) return;
    // The dialog takes the focus at once, and the browser would paste the text into it a second time.
    event.preventDefault();
    text = copied;
    pasting = { readAtOnce: true };
  }

  // This runs after the analysis has scrolled itself into view, so if only one of them fits, it is the board.
  const isImproper = $derived(improper !== null);
  $effect(() => {
    if (isImproper) boardBox.scrollIntoView({ block: 'nearest' });
  });

  keepInLink(editor, solver);
  $effect(() => () => solver.close());
</script>

<svelte:document onpaste={pasteOnPage} />

<div class="solver" onclickcapture={ignoreSecondClick}>
  <header class="intro">
    <h1>{words.heading}</h1>
    <p>{words.lead}</p>
  </header>
  <div class="top">
    {#if solved}
      <Summary puzzle={draft} {solved} {messages} {words} onedit={edit} bind:this={summary} />
    {:else}
      <Setup {editor} {messages} {words} />
    {/if}
  </div>
  <div class="board square" bind:this={boardBox}>
    <SolverBoard {editor} {view} editable={!solved} {symbols} {messages} bind:this={board} />
  </div>
  <div class="side">
    {#if solved}
      {#if madeRepair?.analysis.repairs[madeRepair.index].puzzle === draft}
        <RepairNotice repair={madeRepair} {symbols} {language} {words} onundo={undoRepair} />
      {/if}
      <Stepper puzzle={draft} {solved} {symbols} {language} {words} bind:step={solver.step} />
      <PuzzleActions puzzle={draft} {solved} grid={view.board.grid} {symbols} {language} {words} />
    {:else}
      <DraftPanel
        {editor}
        {solver}
        {symbols}
        {language}
        {words}
        toBoard={() => board.focus()}
        onsolve={() => {
          clickReplacedPanel = true;
          void solve();
        }}
        onrepair={repair}
        onpaste={() => (pasting = { readAtOnce: false })}
        onshowother={() => (shownSolution = 1 - shownSolution)}
      />
    {/if}
  </div>
</div>

{#if pasting}
  <PasteDialog
    bind:text
    readAtOnce={pasting.readAtOnce}
    {solver}
    {symbols}
    {messages}
    words={words.paste}
    onclose={pasted}
  />
{/if}

<style>
  .solver {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--pz-2);
    max-width: 34rem;
    margin-inline: auto;
  }

  .intro {
    margin-block: var(--pz-4) 0;
  }

  .intro p {
    margin-top: var(--pz-1);
    font-size: 0.9375rem;
    line-height: 1.4;
  }

  /* As high as the choice of a size, so that the board stays put when the verdict takes its place. */
  .top {
    display: grid;
    min-height: 4.25rem;
  }

  .board {
    min-height: 0;
    scroll-margin-top: var(--pz-2);
    margin-inline: calc(-1 * var(--pz-2));
  }

  .side {
    /* A tool with a long label takes room from its neighbours. */
    --pz-tool-min-width: min-content;
    display: flex;
    flex-direction: column;
    gap: var(--pz-2);
  }

  @media (orientation: landscape) and (min-width: 800px), (min-width: 560px) and (max-height: 499px) {
    .solver {
      grid-template:
        'board intro' auto 'board top' auto 'board side' 1fr / minmax(0, max(22rem, 100svh - 8rem))
        23rem;
      gap: var(--pz-3) var(--pz-6);
      justify-content: center;
      max-width: none;
      margin-top: var(--pz-5);
    }

    .intro {
      grid-area: intro;
    }

    .intro h1 {
      font-size: 2rem;
    }

    .top {
      grid-area: top;
    }

    .board {
      position: sticky;
      top: var(--pz-4);
      grid-area: board;
      align-self: start;
      margin: 0;
    }

    .side {
      grid-area: side;
    }
  }

  @media (min-width: 560px) and (max-height: 499px) {
    .solver {
      grid-template-columns: min(100svh - 4rem, 45%) minmax(0, 25rem);
      gap: var(--pz-2) var(--pz-4);
      margin-top: var(--pz-2);
    }
  }
</style>
