import type { Locale } from '@puzzles/grid';
import type { AnyPuzzle } from '@puzzles/play';
import type { Symbols } from '@puzzles/print';
import { download } from '$lib/site/download';
import { siteUrl } from '$lib/site/links';
import { usualPaper } from './paper';
import { openPrinter } from './open-printer';

/** Downloads a PDF of one puzzle with its solution. `number` names the file. */
export async function printPuzzle(
  { puzzle, number }: { puzzle: AnyPuzzle; number: number },
  options: { locale: Locale; symbols: Symbols },
): Promise<void> {
  const printer = openPrinter();
  const layout = { ...options, paper: usualPaper(navigator.language), playUrl: siteUrl() };
  const file = await printer.run((work) => work.single(puzzle, layout));
  printer.cancel();
  if (file) download(file, `${puzzle.game}-${number}.pdf`);
}
