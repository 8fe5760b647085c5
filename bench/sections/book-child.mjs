// The process that the book section measures. It makes a book of so many puzzles, and reports what that took.
// It is plain JavaScript because tsx would add the work and memory of translating the PDF library as it loads.
import { createBook, fillBook } from '../../packages/print/dist/index.js';

const CHAPTERS = [
  { game: 'suguru', size: 6, stars: 1 },
  { game: 'takuzu', size: 10, stars: 2 },
  { game: 'suguru', size: 8, stars: 3 },
  { game: 'takuzu', size: 14, stars: 4 },
  { game: 'suguru', width: 9, height: 11, stars: 5 },
];

process.on('message', async (/** @type {number} */ puzzles) => {
  const count = Math.ceil(puzzles / CHAPTERS.length);
  const file = { title: 'Benchmark', seed: 0, chapters: CHAPTERS.map((each) => ({ ...each, count })) };
  const start = process.cpuUsage();
  const pdf = await createBook(await fillBook(file));
  const { user, system } = process.cpuUsage(start);
  const peak = (process.resourceUsage().maxRSS * 1024) / 1e6;
  process.send({ milliseconds: (user + system) / 1000, kilobytes: pdf.length / 1000, peak });
});
