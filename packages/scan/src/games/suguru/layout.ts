import { cellsByRegion, connectRegions, MAX_REGION_SIZE } from '@puzzles/grid/internal';
import { sum } from '../../statistics';
import type { SizeCosts } from './contents';
import type { CellGraph } from './edges';
import type { Evidence } from './weigh';

/** What a division into regions is judged by. */
export interface Clues {
  graph: CellGraph;
  evidence: Evidence;
  sizeCosts: SizeCosts;
}

/** A step from one well-formed layout to another: some cells leave their region, for a neighbour or for none. */
export interface Move {
  /** The edges that change between thin and border. */
  flips: number[];
  /** What the edges say against it; below 0 if they speak for it. */
  cost: number;
  /** What the givens say against the new sizes, likewise. */
  sizeCost: number;
}

/** The regions that these borders enclose. */
export function regionsWithin({ columns, rows, links }: CellGraph, borders: readonly boolean[]): number[] {
  return connectRegions(columns, rows, (cell, other) =>
    links[cell].some((link) => link.cell === other && !borders[link.edge]),
  );
}

/** Joins cells, the surest first, wherever the edges between two regions speak for it and the size allows. */
export function growRegions({ edges, links }: CellGraph, evidence: Evidence): number[] {
  const regions = links.map((_, cell) => cell);
  const members = links.map((_, cell) => [cell]);
  const thin = [...edges.keys()]
    .filter((edge) => evidence[edge] < 0)
    .sort((a, b) => evidence[a] - evidence[b]);
  for (const edge of thin) {
    const kept = regions[edges[edge].before];
    const joined = regions[edges[edge].after];
    if (kept === joined || members[kept].length + members[joined].length > MAX_REGION_SIZE) continue;
    let against = 0;
    for (const cell of members[joined]) {
      for (const link of links[cell]) if (regions[link.cell] === kept) against += evidence[link.edge];
    }
    if (against >= 0) continue;
    for (const cell of members[joined]) regions[cell] = kept;
    members[kept].push(...members[joined]);
  }
  return regions;
}

/** Whether a part of a region is in one piece. Both it and each cell's `neighbours` have a bit for each cell. */
function isConnected(part: number, neighbours: readonly number[]): boolean {
  let reached = part & -part;
  for (let earlier = 0; reached !== earlier;) {
    earlier = reached;
    for (let i = 0; i < neighbours.length; i++) if ((reached >> i) & 1) reached |= neighbours[i] & part;
  }
  return reached === part;
}

/** Every move out of one region. */
function movesOutOf(region: number, regions: readonly number[], members: number[][], clues: Clues): Move[] {
  const { graph, evidence, sizeCosts } = clues;
  const own = members[region];
  const whole = (1 << own.length) - 1;
  const costAt = (cells: readonly number[], size: number): number =>
    sum(cells.map((cell) => sizeCosts[cell][size] - sizeCosts[cell][members[regions[cell]].length]));
  const neighbours = own.map((cell) =>
    sum(graph.links[cell].map((link) => (regions[link.cell] === region ? 1 << own.indexOf(link.cell) : 0))),
  );
  const moves: Move[] = [];
  for (let part = 1; part <= whole; part++) {
    if (!isConnected(part, neighbours) || !isConnected(whole ^ part, neighbours)) continue;
    const leaving = own.filter((_, i) => (part >> i) & 1);
    const staying = own.filter((_, i) => !((part >> i) & 1));
    const cut: number[] = [];
    const contacts = new Map<number, number[]>();
    for (const cell of leaving) {
      for (const link of graph.links[cell]) {
        const other = regions[link.cell];
        if (other !== region) contacts.set(other, [...(contacts.get(other) ?? []), link.edge]);
        else if (staying.includes(link.cell)) cut.push(link.edge);
      }
    }
    const add = (opened: readonly number[], joined: readonly number[]): void => {
      const size = leaving.length + joined.length;
      if (size > MAX_REGION_SIZE) return;
      moves.push({
        flips: [...cut, ...opened],
        cost: sum(opened.map((edge) => evidence[edge])) - sum(cut.map((edge) => evidence[edge])),
        sizeCost: costAt(staying, staying.length) + costAt(leaving, size) + costAt(joined, size),
      });
    };
    // A split, and a merger, can each be reached from two sides, and one is enough.
    if (part !== whole && part & 1) add([], []);
    for (const [other, opened] of contacts) if (part !== whole || other > region) add(opened, members[other]);
  }
  return moves;
}

/** A layout that no single move improves, with the moves that lead away from it. */
export interface Layout {
  borders: boolean[];
  regions: number[];
  moves: Move[];
}

/** Each round mends all over the board, so a few are enough for any picture that can be read at all. */
const ROUNDS = 6;

/** Improves a well-formed layout, move by move. */
export function improveLayout(clues: Clues, start: readonly boolean[]): Layout {
  const { edges } = clues.graph;
  const borders = [...start];
  for (let round = 0; ; round++) {
    const regions = regionsWithin(clues.graph, borders);
    const members = cellsByRegion(regions);
    const moves = members.flatMap((_, region) => movesOutOf(region, regions, members, clues));
    const total = ({ cost, sizeCost }: Move): number => cost + sizeCost;
    const gains = moves.filter((move) => total(move) < -1e-6).sort((a, b) => total(a) - total(b));
    if (gains.length === 0 || round === ROUNDS) return { borders, regions, moves };
    const changed = new Set<number>();
    for (const { flips } of gains) {
      const touched = flips.flatMap((edge) => [regions[edges[edge].before], regions[edges[edge].after]]);
      if (touched.some((region) => changed.has(region))) continue;
      for (const region of touched) changed.add(region);
      for (const edge of flips) borders[edge] = !borders[edge];
    }
  }
}
