import { startChild } from '../children';
import { figure } from '../markdown';
import { inU, type Findings, type Run } from '../section';
import { timeUnruly } from '../unruly';

/** What one book took. */
interface BookCost {
  /** CPU time. */
  milliseconds: number;
  kilobytes: number;
  /** The most resident memory that the process has had so far, in MB. */
  peak: number;
}

const seconds = ({ milliseconds }: BookCost): string => `${figure(milliseconds / 1000)} s`;

const COLD_RUNS = 5;

/** Makes books of these lengths in turn, in a new process that does nothing else. */
async function makeBooks(...lengths: number[]): Promise<BookCost[]> {
  const child = startChild<number, BookCost>(new URL('book-child.mjs', import.meta.url));
  const costs: BookCost[] = [];
  for (const puzzles of lengths) costs.push(await child.ask(puzzles));
  child.close();
  return costs;
}

/** Books from recipe to PDF. */
export async function bookSection(run: Run): Promise<Findings> {
  const [paperback, few, many] = [120, 100, 1000].map((puzzles) => run.scaled(puzzles));
  // Most of a first book's time goes into loading and compiling code, which varies from run to run. The machine's speed
  // drifts too, so Unruly is timed beside each book, and the round with the median ratio counts.
  const rounds: { cost: BookCost; u: number | null }[] = [];
  while (rounds.length < COLD_RUNS) {
    const [cost] = await makeBooks(paperback);
    rounds.push({ cost, u: run.unruly === null ? null : timeUnruly(run.unruly, 14) });
  }
  const ratios = rounds.map(({ cost, u }) => cost.milliseconds / (u ?? 1));
  const sorted = ratios.toSorted((one, other) => one - other);
  const { cost: first, u } = rounds[ratios.indexOf(sorted[(COLD_RUNS - 1) / 2])];
  const beside =
    u === null
      ? ''
      : `; Unruly ${figure(u)} ms; rounds ${figure(sorted[0])} to ${figure(sorted[COLD_RUNS - 1])} U`;
  // An earlier book bears that loading, which would otherwise flatter the ratio of the other two.
  const [, short, long] = await makeBooks(paperback, few, many);
  return {
    targets: [
      {
        work: `A book of ${paperback} puzzles up to 5 stars, from its file to the PDF`,
        measured: `${seconds(first)}; ${Math.round(first.kilobytes)} kB${beside}`,
        ...inU({ ...run, u }, first.milliseconds),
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
