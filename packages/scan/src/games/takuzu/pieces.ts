import type { FlatBoard } from '../../flat-board';
import type { Cell } from '../../marks/cell';
import { median, sum } from './colours';
import { groupFigures } from './figures';
import { breachesIn, EMPTY, kindsIn, likeliest, type Grouping } from './grouping';
import { looksOf, type Look } from './look';
import { isOne, kindOf } from './naming';
import { groupTiles } from './tiles';

/** A figure smaller than this share of its cell may be a lock or a dot on a tile. */
const LOCK_SIZE = 0.42;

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
  return sum(unsure) + grouping.odd + breachesIn(grouping, columns);
}

function areTilesBetter(
  tiles: Grouping,
  figures: Grouping,
  looks: readonly Look[],
  columns: number,
): boolean {
  /** Nearly every board has both kinds, so finding one more outweighs this many faults. */
  const FAULTS_FOR_KIND = 3;
  /** Figures are not misled by shaded and highlighted cells, so they win unless the tiles have this many faults less. */
  const FAULTS_FOR_FIGURES = 1;
  const groups = likeliest(figures.costs);
  const size = median(looks.filter((_, cell) => groups[cell] !== EMPTY).map(({ extent }) => extent));
  if (size === 0 || (size < LOCK_SIZE && kindsIn(tiles) === 2)) return true;
  const score = (grouping: Grouping): number =>
    faultsOf(grouping, columns) - FAULTS_FOR_KIND * kindsIn(grouping);
  const pieceCount = ({ costs }: Grouping): number =>
    likeliest(costs).filter((group) => group !== EMPTY).length;
  // Where only some tiles bear a figure, the others are pieces too.
  const findsMore = kindsIn(tiles) === 2 && pieceCount(tiles) > pieceCount(figures);
  return score(tiles) + (findsMore ? -FAULTS_FOR_FIGURES : FAULTS_FOR_FIGURES) < score(figures);
}

/** A grouping with its kinds in the order 0, 1. */
function named({ costs, odd }: Grouping, looks: readonly Look[], cells: readonly Cell[]): Grouping {
  const groups = likeliest(costs);
  const [first, second] = [1, 2].map((kind) => {
    const members = [...groups.keys()].filter((cell) => groups[cell] === kind);
    return members.length > 0 ? kindOf(members, looks, cells) : null;
  });
  const swapped = first ? isOne(first, second) : second !== null && !isOne(second, null);
  return { costs: swapped ? costs.map(([empty, one, zero]) => [empty, zero, one]) : costs, odd };
}

/** Sorts a board's cells into the empty ones and the two kinds, by comparing them with each other. */
export function readPieces(board: FlatBoard, cells: readonly Cell[]): Pieces {
  const looks = looksOf(board, cells);
  const figures = groupFigures(looks, cells);
  if (figures.lettered) return { ...figures, tiled: false };
  const tiles = groupTiles(
    looks.map(({ body }) => body),
    board.columns,
  );
  const tiled = tiles !== null && areTilesBetter(tiles, figures, looks, board.columns);
  return { ...named(tiled ? tiles : figures, looks, cells), tiled };
}
