import { blankPuzzle, encode, prove, PuzzleError, rate, type Grid, type Puzzle } from '@puzzles/games';
import { hint } from '@puzzles/hints';
import { toPdf, toSvg, type SvgOptions } from '@puzzles/print';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Gathered } from '../work/gather';
import { badUsage } from '../status';
import { levelInWords } from '../words';
import type { ArtworkFlags } from './flags';
import type { Artwork } from './folder';
import { solutionFile } from './manifest';

/** At this width every weight that is in range suits the sample board. */
const AMPLE_WIDTH_MM = 200;

async function draw(puzzle: Puzzle, flags: ArtworkFlags, more: SvgOptions): Promise<Buffer> {
  const { format, widthMm, lineWeight, borderWeight, blackLines, coordinates, symbols } = flags;
  const options = { widthMm, lineWeight, borderWeight, blackLines, coordinates, symbols, ...more };
  if (format === 'pdf') return Buffer.from(await toPdf(puzzle, options));
  return Buffer.from(toSvg(puzzle, { ...options, cropped: true, outlines: true }));
}

/** Draws a solution. A refusal of its own width names that flag. */
async function drawSolution(puzzle: Puzzle, grid: Grid, flags: ArtworkFlags): Promise<Buffer> {
  const { widthMm, solutionWidthMm } = flags;
  try {
    return await draw(puzzle, flags, { grid, widthMm: solutionWidthMm ?? widthMm });
  } catch (error) {
    if (!(error instanceof PuzzleError) || solutionWidthMm === undefined) throw error;
    throw badUsage(error.message.replace('widthMm', '--solution-width-mm'));
  }
}

/** Refuses measures that suit no board, before any puzzle is made. */
export async function checkMeasures(flags: ArtworkFlags): Promise<void> {
  const sample = blankPuzzle('takuzu', 2, 2);
  // Whether a weight suits a width depends on the real board, so here the two are tried apart.
  const widths = { ...flags, lineWeight: undefined, borderWeight: undefined };
  await draw(sample, flags, { widthMm: AMPLE_WIDTH_MM });
  await draw(sample, widths, {});
  await drawSolution(sample, sample.givens, widths);
}

/** Keeps a picture compressed until it is asked for. Those of a thousand large boards would take gigabytes. */
function compressed(picture: Buffer): () => Buffer {
  // zlib's result is a view of a larger buffer, which a copy lets go.
  const bytes = Buffer.from(deflateRawSync(picture, { level: 1 }));
  return () => inflateRawSync(bytes);
}

/** Proves a puzzle, and draws it and its solution as the files `name` and `name-solution`. */
export async function drawArtwork(
  { puzzle, date, stars = rate(puzzle)?.stars }: Gathered,
  name: string,
  flags: ArtworkFlags,
): Promise<Artwork> {
  const { format } = flags;
  const { solution, level } = prove(puzzle);
  const firstStep =
    flags.hint && puzzle.givens.includes(null) ? hint(puzzle, { grid: puzzle.givens }) : undefined;
  const file = `${name}.${format}`;
  return {
    row: { file, date: date ?? '', code: encode(puzzle), level: levelInWords(level), stars: String(stars) },
    pictures: {
      [file]: compressed(await draw(puzzle, flags, { hint: firstStep })),
      [solutionFile(file)]: compressed(await drawSolution(puzzle, solution, flags)),
    },
  };
}
