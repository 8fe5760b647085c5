import type { Puzzle } from '@puzzles/games';
import type { Editor } from '../draft/editor.svelte';
import { openDoubts, type Doubt } from './doubts';

/** The way through the doubts of one reading. The editor's draft must have that reading's game and size. */
export class Review {
  /** The draft that the picture was laid over. Any change uncovers the board. */
  private covered: Puzzle | null = $state.raw(null);
  /** A cell can be in several doubts, so the cursor alone does not tell which is meant. */
  private visited: Doubt | null = $state.raw(null);
  private confirmed: readonly Doubt[] = $state.raw([]);
  /** With the draft that each mend made, so that Undo opens its doubt again. */
  private mended: readonly { doubt: Doubt; draft: Puzzle }[] = $state.raw([]);

  constructor(
    readonly editor: Editor,
    private readonly scanned: Puzzle,
    readonly all: readonly Doubt[],
  ) {}

  readonly open: readonly Doubt[] = $derived.by(() => {
    const mended = this.mended.filter(({ draft }) => this.editor.comesFrom(draft)).map(({ doubt }) => doubt);
    return openDoubts(this.all, [...this.confirmed, ...mended], this.scanned, this.editor.draft);
  });

  /** The cells of the open doubts. */
  readonly cells: readonly number[] = $derived(
    this.open.flat().filter((cell, index, all) => all.indexOf(cell) === index),
  );

  /** The open doubt at the cursor. */
  readonly current: Doubt | undefined = $derived.by(() => {
    const here = this.open.filter((doubt) => doubt.includes(this.editor.cursor));
    return here.find((doubt) => doubt === this.visited) ?? here[0];
  });

  /** Whether the picture is shown in the board's place. */
  get coversBoard(): boolean {
    const { draft, stroke, enteringSigns } = this.editor;
    return this.covered === draft && !stroke && !enteringSigns;
  }

  coverBoard(covers: boolean): void {
    this.covered = covers ? this.editor.draft : null;
  }

  /** Goes to the open doubt after this one, or after the cursor, and round at the end. */
  goOn(from = this.current): void {
    const { all, open, editor } = this;
    const isLater = (doubt: Doubt): boolean =>
      from ? all.indexOf(doubt) > all.indexOf(from) : doubt[0] > editor.cursor;
    const next = open.find(isLater) ?? open.at(0);
    if (!next) return;
    this.visited = next;
    editor.cursor = next[0];
  }

  /** Takes a doubt as rightly read. */
  confirm(doubt: Doubt): void {
    this.confirmed = [...this.confirmed, doubt];
    this.goOn(doubt);
  }

  /** Makes an edit that answers a doubt. */
  mend(doubt: Doubt, edit: () => void): void {
    edit();
    this.mended = [...this.mended, { doubt, draft: this.editor.draft }];
    this.goOn(doubt);
  }
}
