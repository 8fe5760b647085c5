import type { FlatBoard } from '../../flat-board';
import type { Cell } from '../../marks/cell';
import { colourGap, median, sum } from './colours';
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

function areTilesBetter(
  tiles: Grouping,
  figures: Grouping,
  looks: readonly Look[],
  columns: number,
): boolean {
  /** Nearly every board has both kinds, so finding one more outweighs this many faults. */
  const FAULTS_FOR_KIND = 3;
  /** Tiles account for the figures if this share of those stand on them. */
  const MOST = 0.8;
  /** A figure whose cell's body is within this many levels of its ground stands on a tile, if on anything. */
  const SAME_COLOUR = 15;
  /** A figure with less contrast may be only the edge of an empty tile or a shadow. */
  const FAINT = 0.2;
  const [byTile, byFigure] = [likeliest(tiles.costs), likeliest(figures.costs)];
  const figured = [...looks.keys()].filter((cell) => byFigure[cell] !== EMPTY);
  if (figured.length === 0) return true;
  const size = median(figured.map((cell) => looks[cell].extent));
  const beneath = figured.map((cell) => byTile[cell]).filter((group) => group !== EMPTY);
  const accounted = beneath.length >= MOST * figured.length;
  const lead = faultsOf(figures, columns) - faultsOf(tiles, columns);
  // Beside discs or the like, another colour is only a shadow or a selected cell.
  const onTiles =
    median(figured.map((cell) => colourGap(looks[cell].body, looks[cell].ground))) < SAME_COLOUR;
  if (!onTiles && size < SIZE.tile) return accounted && lead > FAULTS_FOR_KIND + figured.length / 10;
  // Where tiles of both colours bear figures, such as locks, any that bear none are pieces too.
  if (accounted && new Set(beneath).size === 2) {
    const more = byTile.filter((group) => group !== EMPTY).length - beneath.length;
    if (more > (onTiles ? 0 : 1) || kindsIn(figures) < 2) return lead > -FAULTS_FOR_KIND;
  }
  const faint = median(figured.map((cell) => looks[cell].strength)) < FAINT;
  const mayBeTiles = faint || size < SIZE.lock || (accounted && size > SIZE.tile);
  if (!mayBeTiles && !accounted && kindsIn(tiles) <= kindsIn(figures)) return false;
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
  const tiled = tiles !== null && areTilesBetter(tiles, figures, looks, board.columns);
  return { ...named(tiled ? tiles : figures, looks, cells), tiled };
}
