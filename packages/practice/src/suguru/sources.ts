import { generate, nextStep, type DeepStep, type Generated } from '@puzzles/games';
import { regionAround, type Random } from '@puzzles/grid/internal';
import { advance, diagramOf, eliminatedIn, eliminationsOf, stepsOf } from '../diagram';
import type { Diagram } from '../game-module';
import { searchSolvingPath, type PositionSource, type TechniqueSources } from '../search';
import type { PracticeTechnique } from '../techniques';

interface SuguruSource extends PositionSource {
  /**
   * Set if the technique needs a region with this many empty cells. With fewer, the region's other cells
   * would form a simpler subset.
   */
  emptyRegion?: number;
}

const SOURCES: Record<PracticeTechnique<'suguru'>, SuguruSource> = {
  'hidden-single': { size: 5, difficulty: { level: 'easy' }, example: 'S1kOxFRALotcdCjN8FGtGETH' },
  'naked-single': { size: 5, difficulty: { level: 'easy' }, example: 'S19ABrsplejtJmt1VF9A5Iwg' },
  pointing: { size: 5, difficulty: { level: 'medium' }, example: 'S1Exo4l32Fulf1hmeQPUimos1' },
  'naked-pair': { size: 6, difficulty: { level: 'hard' }, example: 'S1LUT77BKvInPSkOryI1WzaeyUTpn' },
  'hidden-pair': { size: 6, difficulty: { level: 'hard' }, example: 'S1AATsBw0jhE07mXME86OoIxlsxu' },
  'naked-triple': {
    size: 6,
    difficulty: { level: 'easy' },
    emptyRegion: 6,
    example: 'S12FLrbucv1SB8l5YDMrqdIq97ZCAB13B5JE',
  },
  'hidden-triple': {
    size: 6,
    difficulty: { level: 'easy' },
    emptyRegion: 7,
    example: 'S18GmXYaFINHzcMcnGUxb1TQRsRZtilpFy0',
  },
  'touching-pair': { size: 6, difficulty: { level: 'hard' }, example: 'S122SICaJzFYaemlxDSXaKwRKW6cOfd' },
  'touching-triple': { size: 6, difficulty: { level: 'hard' }, example: 'S18bivTb2K1w0dLcULgll2b90dnvTosc' },
  'what-if': { size: 5, difficulty: { level: 'expert' }, example: 'S11NDhHnCIZwu8VoZRtVU9yz' },
  'deep-what-if': { size: 6, difficulty: { stars: 7 }, example: 'S1zA4GFRp9mahdzQcuRWRnW' },
};

function countEmpty({ puzzle }: Diagram, cells: readonly number[]): number {
  return cells.filter((cell) => puzzle.givens[cell] === null).length;
}

/**
 * Whether a step makes a good exercise. A single is shown without notes, so it must not depend on earlier
 * eliminations, and it is too easy in a region's last empty cell. A what-if is answered by placing a digit.
 */
function isFairStep(diagram: Diagram<'suguru'>, step: DeepStep<'suguru'>): boolean {
  if ('chain' in step) return step.place.length > 0;
  if (step.place.length === 0) return true;
  const region = regionAround(diagram.puzzle, step.place[0].cell);
  return eliminatedIn(diagram).length === 0 && countEmpty(diagram, region) > 1;
}

/** The diagram after singles and pointing have been applied until they find nothing more. */
function afterSimpleSteps(diagram: Diagram<'suguru'>): Diagram<'suguru'> {
  for (const technique of ['hidden-single', 'naked-single', 'pointing'] as const) {
    const steps = stepsOf(diagram, technique);
    const place = steps.flatMap((step) => step.place);
    if (steps.length > 0) return afterSimpleSteps(advance(diagram, place, steps.flatMap(eliminationsOf)));
  }
  return diagram;
}

/**
 * Builds a position around a region with many empty cells, which solving a proper puzzle hardly ever leaves.
 * It starts with no givens and adds digits of the solution outside that region, skipping any that would fill
 * too much of it. Every note follows from the board, but the board may have more than one solution.
 */
function buildAroundEmptyRegion(
  { puzzle, solution }: Generated<'suguru'>,
  technique: PracticeTechnique<'suguru'>,
  emptyCells: number,
  random: Random,
): Diagram<'suguru'> | null {
  const cells = random.shuffle([...solution.keys()]);
  // A region that holds this digit has at least that many cells.
  const inside = cells.find((cell) => solution[cell] === emptyCells);
  if (inside === undefined) return null;
  const region = regionAround(puzzle, inside);
  let diagram = diagramOf<'suguru'>({ ...puzzle, givens: solution.map(() => null) });
  for (const cell of cells) {
    if (region.includes(cell) || diagram.puzzle.givens[cell] !== null) continue;
    const fuller = afterSimpleSteps(advance(diagram, [{ cell, value: solution[cell] }]));
    if (countEmpty(fuller, region) < emptyCells) continue;
    diagram = fuller;
    // Looking for the one technique is much cheaper than looking for the simplest step.
    if (stepsOf(diagram, technique).length === 0) continue;
    const simplest = nextStep(diagram.puzzle, { grid: diagram.puzzle.givens, notes: diagram.notes });
    if (simplest?.technique === technique) return diagram;
  }
  return null;
}

export const suguruSources: TechniqueSources<'suguru'> = {
  techniques: SOURCES,
  search(technique, random) {
    const { size, difficulty, emptyRegion } = SOURCES[technique];
    const largerRegions = emptyRegion !== undefined;
    const generated = generate({ game: 'suguru', size, ...difficulty, largerRegions, seed: random.bits() });
    return largerRegions
      ? buildAroundEmptyRegion(generated, technique, emptyRegion, random)
      : searchSolvingPath(generated.puzzle, technique, random, isFairStep);
  },
};
