// A run that ends in a folder of pictures.
import type { Sources } from '../output/destination';
import { gather, type Gathered } from '../work/gather';
import type { ProgressBar } from '../output/progress';
import type { RecipeFlags } from '../generate/recipe';
import { DONE, report } from '../status';
import type { Outcome } from '../work/outcome';
import { counted } from '../words';
import { listOfFiles } from './clashes';
import { checkMeasures, drawArtwork } from './draw';
import type { ArtworkFlags } from './flags';
import { checkFolder, fillFolder, type Artwork } from './folder';
import { sizeWarning } from './size-warning';

type Flags = ArtworkFlags & RecipeFlags;

const FEWEST_DIGITS = 3;

async function drawAll(
  puzzles: readonly Gathered[],
  flags: Flags,
  progress: ProgressBar,
): Promise<Artwork[]> {
  const { from = 1 } = flags;
  const digits = Math.max(FEWEST_DIGITS, String(from + puzzles.length - 1).length);
  const artworks: Artwork[] = [];
  for (const [index, puzzle] of puzzles.entries()) {
    const name = puzzle.date ?? String(from + index).padStart(digits, '0');
    artworks.push(await drawArtwork(puzzle, name, flags));
    progress.show(artworks.length / puzzles.length);
  }
  return artworks;
}

/** Writes the puzzles of `batches` to the folder, if every one is proper. */
export async function writeArtwork(
  batches: AsyncIterable<Outcome[]>,
  flags: Flags,
  sources: Sources | undefined,
  progress: ProgressBar,
): Promise<void> {
  const folder = flags.outputDir;
  await checkMeasures(flags);
  await checkFolder(folder, sources);
  const puzzles = await gather(batches, flags, 'A run of artwork');
  if (puzzles === null) {
    report(DONE, `Nothing was written to ${folder}.`);
    return;
  }
  progress.clear();
  const { kept, replaced, outdated } = await fillFolder(await drawAll(puzzles, flags, progress), flags);
  progress.clear();
  const tooSmall = sizeWarning(puzzles, flags);
  if (tooSmall) report(DONE, tooSmall);
  if (replaced.length > 0)
    report(
      DONE,
      `This replaced ${counted(replaced.length, 'puzzle')} of an earlier run in ${folder}: ${listOfFiles(replaced)}.`,
    );
  if (outdated.length > 0)
    report(
      DONE,
      `${folder} still has other puzzles under the same dates or numbers: ${listOfFiles(outdated)}. Write them again, or remove them and their solutions.`,
    );
  if (kept > 0)
    report(DONE, `${folder} and its manifest also hold ${counted(kept, 'puzzle')} from earlier runs.`);
}
