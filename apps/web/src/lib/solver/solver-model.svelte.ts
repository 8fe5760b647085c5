import { reactive } from '@puzzles/board/unstable';
import type { Analysis, Puzzle } from '@puzzles/games';
import type { Symbols } from '@puzzles/grid';
import { fragmentValue } from '$lib/site/links';
import { progress } from '$lib/site/player';
import { linkedGame } from './address';
import { Editor } from './draft/editor.svelte';
import { GivensMaker } from './givens/givens-maker.svelte';
import { symbolsOfText } from './paste/text-symbols';
import { Scanner } from './scan/scanner.svelte';
import { SolverState } from './solver-state.svelte';

/** A repair that was applied, by its place in the analysis of the draft before it. */
export interface MadeRepair {
  draft: Puzzle;
  analysis: Analysis;
  index: number;
}

interface Listeners {
  /** Solving has ended, with a verdict or without. */
  onsolved: () => void;
  /** The editor has taken a puzzle from a picture. */
  onscanned: () => void;
}

/** The state of the solver page, and the actions that take more than one of its parts. */
export class SolverModel {
  readonly solver = new SolverState();
  readonly editor = new Editor(() => this.solver.forget());
  readonly maker = new GivensMaker(this.editor, this.solver);
  readonly scanner = new Scanner(this.editor, () => {
    this.pastedSymbols = null;
    this.listeners.onscanned();
  });
  /** Which of two solutions the board shows. */
  shownSolution = $state(0);

  private lastRepair: MadeRepair | null = $state.raw(null);
  private pastedSymbols: Symbols | null = $state(null);
  private readonly player = reactive(() => progress);

  constructor(private readonly listeners: Listeners) {}

  /** A pasted puzzle is shown in the symbols of its text, without changing the player's setting. */
  get symbols(): Symbols {
    return this.pastedSymbols ?? this.player().settings.symbols;
  }

  /** The repair that made the draft, if one did. */
  get madeRepair(): MadeRepair | null {
    const repair = this.lastRepair;
    return repair?.analysis.repairs[repair.index].puzzle === this.editor.draft ? repair : null;
  }

  chooseSymbols(symbols: Symbols): void {
    this.pastedSymbols = null;
    progress.changeSettings({ symbols });
  }

  async solve(): Promise<void> {
    const { editor, solver } = this;
    editor.putToolsDown();
    if (editor.isBlank) solver.fail('blank');
    else await solver.solve(editor.draft);
    this.listeners.onsolved();
  }

  /** Takes the puzzle that was read from a text, and solves it. */
  paste(puzzle: Puzzle, text: string): void {
    this.scanner.remove();
    this.editor.change(puzzle);
    this.pastedSymbols = this.editor.input.tapOrder ? symbolsOfText(text) : null;
    const at = fragmentValue(/#p=\S+/.exec(text)?.[0] ?? '', 'at');
    this.solver.linked = at === null ? null : linkedGame(this.editor.draft, at);
    void this.solve();
  }

  repair(index: number): void {
    const analysis = this.solver.improper;
    if (!analysis) return;
    this.lastRepair = { draft: this.editor.draft, analysis, index };
    this.editor.change(analysis.repairs[index].puzzle);
    void this.solve();
  }

  undoRepair(): void {
    this.editor.undo();
    void this.solve();
  }

  close(): void {
    this.solver.close();
    this.scanner.close();
  }
}
