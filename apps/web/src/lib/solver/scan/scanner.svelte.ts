import { isCancellation, WorkerClient } from '@puzzles/board/unstable-worker';
import type { Puzzle } from '@puzzles/games';
import { PuzzleError, type GameName } from '@puzzles/grid';
import type { Point } from '@puzzles/scan';
import { KEEP_SCANNER } from '$lib/site/keep-scanner';
import type { Editor } from '../draft/editor.svelte';
import { canvasOf, pixelsOf, release, turnedCopy } from './canvas';
import { inOrder, turnedCorners } from './corners';
import { doubtsOf } from './doubts';
import { openPicture, type FileFault } from './open-picture';
import { Review } from './review.svelte';
import type { ScannedBoard, Work } from './work';

/** A whole picture, with what is known of the board in it. */
export interface Framing {
  source: HTMLCanvasElement;
  corners?: readonly Point[];
  /** Whether the corners were last moved all together, and so only point at a board. */
  isRough?: boolean;
  /** Set only if the reader has chosen it. */
  game?: GameName;
}

/** The picture that the draft was read from. */
export interface ReadPicture {
  framing: Framing;
  /** The very draft that the editor took. */
  puzzle: Puzzle;
  review: Review;
  straight: HTMLCanvasElement;
}

/** What the dialog shows. */
export type Stage =
  | { name: 'choosing' }
  | { name: 'working'; framing?: Framing }
  | {
      name: 'failed';
      fault: FileFault | { kind: 'noPuzzle' | 'noPuzzleThere' | 'noScanner' };
      framing?: Framing;
    }
  | { name: 'adjusting'; framing: Framing };

function startWorker(): Worker {
  // On a first visit the service worker comes later than this, and would never see the scanner being fetched.
  void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(KEEP_SCANNER));
  return new Worker(new URL('./scanner-worker.ts', import.meta.url), { type: 'module' });
}

/** Reads pictures into the editor, and keeps the last one for checking. Pictures are only ever in memory. */
export class Scanner {
  /** `null` while the dialog is closed. */
  stage: Stage | null = $state.raw(null);

  private last: ReadPicture | null = $state.raw(null);
  /** Every canvas that has not been released. */
  private canvases: HTMLCanvasElement[] = [];
  private readonly worker = new WorkerClient<Work>(startWorker);

  /** `onread` is called when the editor has taken a puzzle. */
  constructor(
    readonly editor: Editor,
    private readonly onread: () => void,
  ) {}

  /** The picture to show. It goes when its reading is undone or the other game is chosen, and comes back with it. */
  get picture(): ReadPicture | null {
    const { last, editor } = this;
    return last?.puzzle.game === editor.draft.game && editor.comesFrom(last.puzzle) ? last : null;
  }

  /** The picture, as long as its cells are those of the draft. */
  get matching(): ReadPicture | null {
    const { picture } = this;
    const { width, height } = this.editor.draft;
    return picture?.puzzle.width === width && picture.puzzle.height === height ? picture : null;
  }

  /** How many doubtful cells have been neither mended nor confirmed. */
  get unchecked(): number {
    return this.matching?.review.cells.length ?? 0;
  }

  /** Asks for a picture. The scanner is fetched meanwhile, so a lack of connection shows before one is taken. */
  ask(): void {
    const stage = this.enter({ name: 'choosing' });
    this.worker.call('load').catch((error: unknown) => {
      if (this.stage === stage && !isCancellation(error))
        this.enter({ name: 'failed', fault: { kind: 'noScanner' } });
    });
  }

  async open(file: Blob): Promise<void> {
    const stage = this.enter({ name: 'working' });
    const opened = await openPicture(file);
    if (this.stage !== stage) return opened instanceof HTMLCanvasElement ? release(opened) : undefined;
    if (opened instanceof HTMLCanvasElement) await this.read({ source: this.hold(opened) });
    else this.enter({ name: 'failed', fault: opened });
  }

  async read(framing: Framing): Promise<void> {
    const stage = this.enter({ name: 'working', framing });
    const { source, corners, game, isRough } = framing;
    try {
      const { width, height, data } = pixelsOf(source);
      const options = { game, corners: corners && inOrder(corners), rough: isRough };
      const scanned = await this.worker.call('read', { width, height, data }, options);
      if (this.stage === stage) this.accept(scanned, framing);
    } catch (error) {
      if (isCancellation(error) || this.stage !== stage) return;
      const kind = !(error instanceof PuzzleError) ? 'noScanner' : corners ? 'noPuzzleThere' : 'noPuzzle';
      this.enter({ name: 'failed', fault: { kind }, framing });
    }
  }

  adjust(framing: Framing): void {
    this.enter({ name: 'adjusting', framing });
  }

  /** A phone that points straight down often takes its picture sideways. */
  turn({ source, corners, ...rest }: Framing): void {
    this.adjust({
      source: this.hold(turnedCopy(source)),
      corners: corners && turnedCorners(corners, source),
      ...rest,
    });
  }

  /** Closes the dialog, and ends any work. */
  dismiss(): void {
    this.enter(null);
  }

  remove(): void {
    this.last = null;
    this.dismiss();
  }

  close(): void {
    this.remove();
    this.worker.close();
  }

  private accept({ puzzle, doubts, corners, straight }: ScannedBoard, framing: Framing): void {
    const { editor } = this;
    const canvas = this.hold(canvasOf(straight));
    editor.putToolsDown();
    editor.change(puzzle);
    editor.cursor = doubts[0] ?? 0;
    const review = new Review(editor, editor.draft, doubtsOf(doubts, puzzle));
    this.last = {
      framing: { ...framing, corners, isRough: false },
      puzzle: editor.draft,
      review,
      straight: canvas,
    };
    this.dismiss();
    this.onread();
  }

  private hold(canvas: HTMLCanvasElement): HTMLCanvasElement {
    this.canvases.push(canvas);
    return canvas;
  }

  /** Leaving a stage ends its work, so a later picture wins over an earlier one. */
  private enter(stage: Stage | null): Stage | null {
    if (this.stage?.name === 'working' && this.stage.framing) this.worker.cancel();
    this.stage = stage;
    const framing = stage && 'framing' in stage ? stage.framing : undefined;
    const used = [framing?.source, this.last?.framing.source, this.last?.straight];
    for (const canvas of this.canvases) if (!used.includes(canvas)) release(canvas);
    this.canvases = this.canvases.filter((canvas) => used.includes(canvas));
    return stage;
  }
}
