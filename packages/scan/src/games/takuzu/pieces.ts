import type { FlatBoard } from '../../flat-board';
import type { Cell } from '../../marks/cell';
import { medianColour } from '../../image/colour';
import { median, sum } from '../../statistics';
import { colourGap } from './colours';
import { groupFigures, groupShapes } from './figures';
import { violationsIn, EMPTY, inDoubt, kindsIn, likeliest, PLAIN_COST, type Grouping } from './grouping';
import { looksOf, type Look } from './look';
import { isOneAlone, isOneBeside, kindOf } from './naming';
import { groupTiles } from './tiles';

/** As shares of a cell: a figure below the first may be a lock or a dot on a tile, and one above the second the tile. */
const SIZE = { lock: 0.36, tile: 0.72 };
/** A figure with less contrast may be only the edge of a tile or of a shadow. */
const FAINT = 0.2;
/** A cell whose body is within this many levels of its ground is one tile, whatever it bears. */
const SAME_COLOUR = 15;
/** One grouping is plainly worse than another if it has this many faults more. */
const PLAINLY_WORSE = 3;
/** Tiles account for the figures if this share of those stand on them. */
const MOST = 0.8;
/** To win against discs or the like, tiles must have one fault fewer for every so many figures. */
const FIGURES_PER_FAULT = 10;

/** A board's pieces. The costs of each cell are for empty, 0 and 1. */
export interface Pieces extends Grouping {
  /** Whether they were told apart by colour alone. */
  tiled: boolean;
}

/** How badly a grouping accounts for a board: by the cells that it leaves unsure, and the rules that it breaks. */
function faultsOf(grouping: Grouping, columns: number): number {
  /** A cell is sure if its runner-up costs this much. */
  const SURE = 8;
  const unsure = grouping.costs.map((costs) => Math.max(0, 1 - median(costs) / SURE));
  return sum(unsure) + grouping.odd.length + violationsIn(grouping, columns);
}

/** Whether the grouping by colour explains the board better than the grouping by figures. */
function areTilesBetter(
  tiles: Grouping,
  figures: Grouping,
  looks: readonly Look[],
  columns: number,
): boolean {
  const [byTile, byFigure] = [likeliest(tiles.costs), likeliest(figures.costs)];
  const figured = [...looks.keys()].filter((cell) => byFigure[cell] !== EMPTY);
  if (figured.length === 0) return true;
  const usual = (measure: (look: Look) => number): number =>
    median(figured.map((cell) => measure(looks[cell])));
  const size = usual(({ extent }) => extent);
  const isSlight = size < SIZE.lock || usual(({ strength }) => strength) < FAINT;
  const lead = faultsOf(figures, columns) - faultsOf(tiles, columns);
  const moreKinds = kindsIn(tiles) - kindsIn(figures);
  // Rings and the like do not change a cell's colour. They are the pieces, unless they are small or faint.
  if (figured.filter((cell) => byTile[cell] !== EMPTY).length < MOST * figured.length) {
    return isSlight && lead + PLAINLY_WORSE * moreKinds > 1;
  }
  // Beside discs or the like, another colour is only a shadow or a selected cell.
  if (!isSlight && size < SIZE.tile && usual(({ body, ground }) => colourGap(body, ground)) > SAME_COLOUR) {
    return lead > PLAINLY_WORSE + figured.length / FIGURES_PER_FAULT;
  }
  const findsMore = tiles.costs.some(
    (costs, cell) => byFigure[cell] === EMPTY && costs[EMPTY] > MOST * PLAIN_COST,
  );
  return lead > (findsMore || moreKinds > 0 ? -PLAINLY_WORSE : 0);
}

/** The grouping of a board whose one kind fills its cells while the other is a figure, as ink-saving prints have. */
function filledBesideFigures(
  tiles: Grouping,
  looks: readonly Look[],
  cells: readonly Cell[],
): Grouping | null {
  /** A filled cell is this many levels from the paper. A selected or shaded one is nearer. */
  const FILLED = 120;
  /** Where nothing else could be the second kind, a dot of this share of the cell is. */
  const DOT = 0.1;
  if (kindsIn(tiles) !== 1) return null;
  const isFilled = likeliest(tiles.costs).map((group) => group !== EMPTY);
  const [fill, paper] = [true, false].map((wanted) =>
    medianColour(looks.filter((_, cell) => isFilled[cell] === wanted).map(({ ground }) => ground)),
  );
  if (!isFilled.includes(false) || colourGap(fill, paper) < FILLED) return null;
  const figures = groupShapes(
    looks.map((look, cell) => (isFilled[cell] ? { ...look, strength: 0 } : look)),
    cells,
    DOT,
  );
  if (kindsIn(figures) !== 1) return null;
  const costs = tiles.costs.map(([bare, ...filled], cell) => {
    const [empty, ...figured] = figures.costs[cell];
    return [bare + empty, Math.min(...filled), bare + Math.min(...figured)];
  });
  return { costs, odd: [...tiles.odd, ...figures.odd] };
}

/** A grouping with its kinds in the order 0, 1. */
function named({ costs, odd }: Grouping, looks: readonly Look[], cells: readonly Cell[]): Grouping {
  const groups = likeliest(costs);
  const [empty, first, second] = [EMPTY, 1, 2].map((kind) => {
    const members = [...groups.keys()].filter((cell) => groups[cell] === kind);
    return members.length > 0 ? kindOf(members, looks, cells) : null;
  });
  const swapped =
    first && second
      ? isOneBeside(first, second)
      : first
        ? isOneAlone(first, empty)
        : second !== null && !isOneAlone(second, empty);
  return { costs: swapped ? costs.map(([none, one, zero]) => [none, zero, one]) : costs, odd };
}

/** Sorts a board's cells into the empty ones and the two kinds, by comparing them with each other. */
export function readPieces(board: FlatBoard, cells: readonly Cell[]): Pieces {
  const looks = looksOf(board);
  const figures = groupFigures(looks, cells);
  if (figures.lettered) return { ...figures, tiled: false };
  const tiles = groupTiles(
    looks.map(({ body }) => body),
    board.columns,
  );
  const mixed = tiles && filledBesideFigures(tiles, looks, cells);
  if (mixed) return { ...named(mixed, looks, cells), tiled: false };
  const tiled = tiles !== null && areTilesBetter(tiles, figures, looks, board.columns);
  return { ...named(tiled ? tiles : figures, looks, cells), tiled };
}

/**
 * Each cell's costs, put in doubt where a thumb, a button or glare may hide a piece: for a tile of no known colour,
 * and for a cell that looks like nothing but is nearest to an empty one. The rules cannot catch this, since a puzzle
 * may be proper without that piece.
 */
export function withHiddenInDoubt({ costs, odd, tiled }: Pieces): number[][] {
  /** The edge of a shadow makes a cell odd too, but leaves any piece costing at least this. */
  const PLAINLY_EMPTY = 7;
  const mayHide = (each: readonly number[]): boolean =>
    tiled || (each[EMPTY] === 0 && median(each) < PLAINLY_EMPTY);
  return costs.map((each, cell) => (odd.includes(cell) && mayHide(each) ? inDoubt(each) : each));
}
