import { WorkerClient } from '@puzzles/board/unstable-worker';
import type { Puzzle } from '@puzzles/games';
import { PuzzleError } from '@puzzles/grid';
import type { Locale, Paper, Symbols } from '@puzzles/print';
import { download } from '$lib/site/download';
import { siteUrl } from '$lib/site/links';
import type { Work } from './work';

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PA|DO|SV|NI|PR)\b/i;

/** The usual paper size in the country that a browser's language tag names. */
export function usualPaper(languageTag: string): Paper {
  return LETTER_COUNTRIES.test(languageTag) ? 'letter' : 'a4';
}

/** A worker that makes previews and PDFs. It downloads the PDF code for its first PDF. */
export function createPrintWorker(): WorkerClient<Work> {
  return new WorkerClient(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}

/** Why a pack was not made: its board has too few such puzzles, or anything else. */
export type Failure = 'exhausted' | 'failed';

/** The failure behind an error of the worker. */
export function failureOf(error: unknown): Failure {
  return error instanceof PuzzleError && error.code === 'GAVE_UP' ? 'exhausted' : 'failed';
}

/** Downloads a PDF of one puzzle with its solution. `number` names the file. */
export async function printPuzzle(
  { puzzle, number }: { puzzle: Puzzle; number: number },
  options: { locale: Locale; symbols: Symbols },
): Promise<void> {
  const worker = createPrintWorker();
  const layout = { ...options, paper: usualPaper(navigator.language), playUrl: siteUrl() };
  try {
    download(await worker.call('single', puzzle, layout), `${puzzle.game}-${number}.pdf`);
  } finally {
    worker.close();
  }
}
