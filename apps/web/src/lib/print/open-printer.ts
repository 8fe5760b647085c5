import { Background } from '$lib/site/background';
import type { Work } from './work';

/** A worker that makes previews and PDFs. It downloads the PDF code for its first PDF. */
export function openPrinter(): Background<Work> {
  return new Background(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}
