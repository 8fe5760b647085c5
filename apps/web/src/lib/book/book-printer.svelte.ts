import { isCancellation } from '@puzzles/board/unstable-worker';
import type { BookFile, BookPreview } from '@puzzles/print';
import type { Stage } from '../print/stage';
import { download } from '$lib/site/download';
import type { Chapter } from './book-form.svelte';
import type { BookWorker } from './book-worker';
import { fileNameOf } from './file-name';
import type { Outcome, Refusal } from './refusal';

/** Keeps a book's preview up to date, and makes its PDF. It does one at a time, and the PDF comes first. */
export class BookPrinter {
  preview: BookPreview | null = $state.raw(null);
  /** Why `preview` is not that of the latest request, once no work is being done on it. */
  halted: 'cancelled' | 'failed' | 'refused' | null = $state(null);
  /** The latest refusal, and the file that it is about. */
  refused: { refusal: Refusal; file: BookFile } | null = $state.raw(null);
  /** The work being done. */
  job: { kind: 'preview' | 'pdf'; stage: Stage } | null = $state.raw(null);
  /** What became of the last PDF. */
  outcome: 'ready' | 'cancelled' | 'failed' | null = $state(null);

  private wanted: { file: BookFile; page: number } | null = null;
  private shown: typeof this.wanted = $state.raw(null);
  /** Counts the jobs, so that the answer to an earlier one is dropped. */
  private jobs = 0;

  constructor(private readonly worker: BookWorker) {}

  /** A chapter's title and first page in the preview, unless the chapter has changed since. */
  sectionOf(chapter: Chapter): BookPreview['sections'][number] | undefined {
    const index = this.shown?.file.chapters.indexOf(chapter) ?? -1;
    return this.preview?.sections.filter(({ kind }) => kind === 'chapter')[index];
  }

  /** The preview, if it is of this very file. */
  previewOf(file: BookFile): BookPreview | null {
    return this.shown?.file === file ? this.preview : null;
  }

  /** Asks for the spread that holds `page`. */
  show(file: BookFile, page: number): void {
    if (file !== this.wanted?.file) this.outcome = null;
    this.wanted = { file, page };
    if (this.job?.kind !== 'pdf') void this.draw();
  }

  /** Draws the preview, unless it is up to date. */
  async draw(): Promise<void> {
    const { wanted } = this;
    if (!wanted || wanted === this.shown) return;
    this.halted = null;
    const end = await this.run('preview', wanted.file, (report) =>
      this.worker.call('preview', wanted.file, wanted.page, report),
    );
    if (end === 'dropped') return;
    if (typeof end === 'string') this.halted = end;
    else [this.preview, this.shown] = [end, wanted];
  }

  /** Downloads the PDF, and says whether the book was refused. */
  async download(file: BookFile): Promise<boolean> {
    const end = await this.run('pdf', file, (report) => this.worker.call('pdf', file, report));
    if (end === 'dropped') return false;
    if (end instanceof Blob) download(end, fileNameOf(file, 'pdf'));
    this.outcome = end === 'refused' ? null : end === 'failed' ? end : 'ready';
    void this.draw();
    return end === 'refused';
  }

  /** Stops the work. The puzzles made so far are kept. */
  cancel(): void {
    // It is said once: on the preview if that is unfinished too, and otherwise under the button.
    if (this.wanted !== this.shown) [this.halted, this.outcome] = ['cancelled', null];
    else if (this.job?.kind === 'pdf') this.outcome = 'cancelled';
    this.jobs++;
    this.job = null;
    // A worker that cannot answer has stopped too.
    this.worker.call('stop').catch(() => {});
  }

  private async run<Result extends object>(
    kind: 'preview' | 'pdf',
    file: BookFile,
    call: (report: (stage: Stage) => void) => Promise<Outcome<Result> | null>,
  ): Promise<Result | 'refused' | 'failed' | 'dropped'> {
    const number = ++this.jobs;
    const report = (stage: Stage): void => {
      if (number !== this.jobs) return;
      this.job = { kind, stage };
      // Puzzles are made only once the rest of the book has been accepted, but they may still run out.
      if (stage.total > 0 && this.refused?.file !== file && this.refused?.refusal.fault.kind !== 'exhausted')
        this.refused = null;
    };
    report({ name: 'generating', done: 0, total: 0 });
    const outcome = await call(report).catch((error) => (isCancellation(error) ? null : ('failed' as const)));
    if (number !== this.jobs) return 'dropped';
    this.job = null;
    if (outcome === null || outcome === 'failed') return outcome ?? 'dropped';
    this.refused = outcome.refusal ? { refusal: outcome.refusal, file } : null;
    return outcome.refusal ? 'refused' : outcome.result;
  }
}
