import { Presets, SingleBar } from 'cli-progress';

/** Work that ends sooner than this shows no bar. */
const QUIET_MILLISECONDS = 500;
const STEPS = 1000;

/** A progress bar on standard error, if that is a terminal and nothing has been written to it for a while. */
export class ProgressBar {
  private bar: SingleBar | undefined;
  private quietSince = performance.now();
  private puzzles = 0;
  private expected: number | undefined;

  /** Shows how much of the work is done, from 0 to 1. */
  show(share: number): void {
    this.draw('{bar} {percentage}%, {eta_formatted} left', share);
  }

  /** Sets an estimate of how many puzzles there are to read. */
  expect(puzzles: number | undefined): void {
    this.expected = puzzles;
  }

  /** Counts puzzles that were read and worked on. */
  count(more: number): void {
    this.puzzles += more;
    if (this.expected) this.show(Math.min(1, this.puzzles / this.expected));
    else this.draw('{puzzles} puzzles done', 0);
  }

  /** Takes the bar off the screen. */
  clear(): void {
    this.bar?.stop();
    this.bar = undefined;
    this.quietSince = performance.now();
  }

  private draw(format: string, share: number): void {
    if (!process.stderr.isTTY || performance.now() - this.quietSince < QUIET_MILLISECONDS) return;
    const step = Math.floor(share * STEPS);
    if (this.bar === undefined) {
      // The cursor and line wrapping are left alone, so an interrupted run has nothing to restore.
      const options = {
        format,
        clearOnComplete: true,
        linewrap: true,
        hideCursor: false,
        etaBuffer: 100,
        barsize: 30,
      };
      this.bar = new SingleBar(options, Presets.shades_classic);
      this.bar.start(STEPS, step, { puzzles: this.puzzles });
    }
    this.bar.update(step, { puzzles: this.puzzles });
  }
}
