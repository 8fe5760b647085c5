import type { FlatBoard } from '../../flat-board';
import type { Cell } from '../../marks/cell';
import { median, sum } from './colours';
import { groupFigures } from './figures';
import { breachesIn, EMPTY, kindsIn, likeliest, type Grouping } from './grouping';
import { looksOf, type Look } from './look';
import { isOneAlone, isOneBeside, kindOf } from './naming';
import { groupTiles } from './tiles';

/** As shares of a cell: a figure below the first may be a lock or a dot on a tile, and one above the second the tile. */
const SIZE = { lock: 0.36, tile: 0.72 };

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

function areTilesBetter(tiles: Grouping, figures: Grouping, looks: readonly Look[], columns: number): boolean {
  /** Nearly every board has both kinds, so finding one more outweighs this many faults. */
  const FAULTS_FOR_KIND = 3;
  /** Tiles account for the figures if this share of those stand on them. */
  const MOST = 0.8;
  const [byTile, byFigure] = [likeliest(tiles.costs), likeliest(figures.costs)];
  const figured = [...looks.keys()].filter((cell) => byFigure[cell] !== EMPTY);
  if (figured.length === 0) return true;
  const size = median(figured.map((cell) => looks[cell].extent));
  const beneath = figured.map((cell) => byTile[cell]).filter((group) => group !== EMPTY);
  const accounted = beneath.length >= MOST * figured.length;
  const lead = faultsOf(figures, columns) - faultsOf(tiles, columns);
  // Where tiles of both colours bear figures, such as locks, any that bear none are pieces too.
  if (accounted && new Set(beneath).size === 2) {
    const findsMore = byTile.filter((group) => group !== EMPTY).length > beneath.length;
    if (findsMore || kindsIn(figures) < 2) return lead > -FAULTS_FOR_KIND;
  }
  // Beside figures of an ordinary size, another colour is only a shadow or a selected cell.
  const mayBeTiles = size < SIZE.lock || (accounted && size > SIZE.tile);
  const moreKinds = mayBeTiles ? kindsIn(tiles) - kindsIn(figures) : -1;
  return lead + FAULTS_FOR_KIND * moreKinds > 1;
}

/** A grouping with its kinds in the order 0, 1. */
function named({ costs, odd }: Grouping, looks: readonly Look[], cells: readonly Cell[]): Grouping {
  const groups = likeliest(costs);
  const [empty, first, second] = [EMPTY, 1, 2].map((kind) => {
    const members = [...groups.keys()].filter((cell) => groups[cell] === kind);
    return members.length > 0 ? kindOf(members, looks, cells) : null;
  });
  const swapped = first && second ? isOneBeside(first, second) : first ? isOneAlone(first, empty) : second !== null && !isOneAlone(second, empty);
  return { costs: swapped ? costs.map(([none, one, zero]) => [none, zero, one]) : costs, odd };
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
