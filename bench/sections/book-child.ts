// The process that the book section measures. It makes a book of so many puzzles, and reports what that took.
import { createBook, fillBook, type BookFile } from '@puzzles/print';
import { answerQuestions } from '../children';
import { cpuNow } from '../timing';

/** What one book took. */
export interface BookCost {
  /** CPU time. */
  milliseconds: number;
  kilobytes: number;
  /** The most resident memory that the process has had so far, in MB. */
  peak: number;
}

const CHAPTERS = [
  { game: 'suguru', size: 6, stars: 1 },
  { game: 'takuzu', size: 10, stars: 2 },
  { game: 'suguru', size: 8, stars: 3 },
  { game: 'takuzu', size: 14, stars: 4 },
  { game: 'suguru', width: 9, height: 11, stars: 5 },
] as const;

answerQuestions(async (puzzles: number): Promise<BookCost> => {
  const count = Math.ceil(puzzles / CHAPTERS.length);
  const file: BookFile = {
    title: 'Benchmark',
    seed: 0,
    chapters: CHAPTERS.map((each) => ({ ...each, count })),
  };
  const start = cpuNow();
  const pdf = await createBook(await fillBook(file));
  const milliseconds = cpuNow() - start;
  return { milliseconds, kilobytes: pdf.length / 1000, peak: (process.resourceUsage().maxRSS * 1024) / 1e6 };
});
