// Gives a drawn layout its givens. It runs in the worker, so a refusal is plain data.
import { LayoutError, type LayoutFault, type Level, type Puzzle, type Symmetry } from '@puzzles/games';
import { generate } from '@puzzles/games/lazy';
import { GENERATED_SIDES } from '@puzzles/grid';
import { cellsByRegion, MAX_REGION_SIZE } from '@puzzles/grid/internal';

/** The givens that someone asks for. */
export interface GivensOrder {
  level: Level | 'master';
  symmetry: Symmetry | 'none';
}

/** Why a layout got no givens. With `regions`, it says which are at fault, by their cells. */
export type GivensRefusal =
  LayoutFault | { kind: 'too-large'; regions: number[][] } | { kind: 'size' | 'no-other' };

/** How many seeds may give the givens that the board already has. */
const MOST_REPEATS = 8;

/** The draft with other givens, in place of any that it has. */
export async function makeGivens(
  { game, width, height, regions, givens }: Puzzle<'suguru'>,
  { level, symmetry }: GivensOrder,
): Promise<Puzzle | GivensRefusal> {
  if (Math.min(width, height) < GENERATED_SIDES.min || Math.max(width, height) > GENERATED_SIDES.max) {
    return { kind: 'size' };
  }
  const tooLarge = cellsByRegion(regions).filter((cells) => cells.length > MAX_REGION_SIZE);
  if (tooLarge.length > 0) return { kind: 'too-large', regions: tooLarge };
  try {
    for (let left = MOST_REPEATS; left > 0; left--) {
      const { puzzle } = await generate({
        game,
        width,
        height,
        regions,
        ...(level === 'master' ? { stars: 7 } : { level }),
        symmetry: symmetry === 'none' ? undefined : symmetry,
      });
      if (puzzle.givens.some((given, cell) => given !== givens[cell])) return puzzle;
    }
    return { kind: 'no-other' };
  } catch (error) {
    if (error instanceof LayoutError) return error.fault;
    throw error;
  }
}
