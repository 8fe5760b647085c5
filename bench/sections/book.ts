import { startChild } from '../children';
import { figure } from '../markdown';
import { inU, type Findings, type Run } from '../section';

/** What one book took. */
interface BookCost {
  /** CPU time. */
  milliseconds: number;
  kilobytes: number;
  /** The most resident memory that the process has had so far, in MB. */
  peak: number;
}

const seconds = ({ milliseconds }: BookCost): string => `${figure(milliseconds / 1000)} s`;

/** Books from recipe to PDF, in a process that does nothing else. */
export async function bookSection(run: Run): Promise<Findings> {
  const child = startChild<number, BookCost>(new URL('book-child.mjs', import.meta.url));
  const [paperback, few, many] = [120, 100, 1000].map((puzzles) => run.scaled(puzzles));
  // The first book bears the loading of code and fonts, which would otherwise flatter the ratio of the other two.
  const first = await child.ask(paperback);
  const short = await child.ask(few);
  const long = await child.ask(many);
  child.close();
  return {
    targets: [
      {
        work: `A book of ${paperback} puzzles up to 5 stars, from its file to the PDF`,
        measured: `${seconds(first)}; ${Math.round(first.kilobytes)} kB`,
        ...inU(run, first.milliseconds),
        must: 500,
      },
      {
        work: `A book of ${figure(many)} puzzles against one of ${few}`,
        measured: `${seconds(long)} against ${seconds(short)}`,
        value: long.milliseconds / short.milliseconds,
        unit: '× the time',
        better: 'lower',
        must: 12,
      },
      {
        work: `Peak memory for a book of ${figure(many)} puzzles`,
        measured: `${Math.round(short.peak)} MB before it`,
        value: long.peak,
        unit: ' MB',
        better: 'lower',
        must: 300,
      },
    ],
    tables: [],
  };
}
