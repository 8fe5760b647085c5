// Turns the moves of a modelled person into effort and stars. Only +, ×, ÷ and square roots are used, since
// those give the same result on every machine.
import { LEVELS, type Level, type Stars } from '../terms';

/** How much work a puzzle is for a person. */
export interface Rating {
  /** The work for a person. It grows with the board. */
  effort: number;
  /** How hard it feels, whatever the size. */
  stars: Stars;
  /** As `grade` gives it. */
  level: Level | null;
  /** How often each technique is needed. */
  techniques: Record<string, number>;
}

/** What the modelled person does at one time: one step, or all the simplest steps there are. */
export interface Move {
  /** `null` if no technique finds anything, so that a cell is taken from the solution. */
  technique: string | null;
  /** How many steps it is made of. */
  steps: number;
  cost: number;
  /** An empty cell that it changes. A given there lowers the puzzle's effort. */
  cell: number;
  /** Whether it is too hard to follow for a generated puzzle. */
  tooHard?: boolean;
}

/** What decides the stars in one game. */
export interface StarBorders {
  /** The level of each technique, simplest first. */
  levels: Readonly<Record<string, Level>>;
  /** The effort, over `effortScale` the board, at which two, three and up to seven stars begin. */
  starts: readonly number[];
}

/** The fewest and the most stars that a puzzle of each level can have. */
const STAR_RANGES = { easy: [1, 2], medium: [2, 5], hard: [4, 6], expert: [5, 6] } as const;

/** The cost of one of `open` steps of the same technique. The only one there is takes longest to find. */
export function stepCost(full: number, open: number): number {
  return (full * (1 + 1 / open)) / 2;
}

/** The cost of taking all the simplest steps in sight: one look over the board, and a little for each cell. */
export function glanceCost(cells: number, perCell: number): number {
  return 1 + cells * perCell;
}

/**
 * What effort is divided by, so that boards of all sizes can be compared. Puzzles made in the same way take
 * less work for each cell as the board grows, since more steps are open at a time: effort grows as the cells
 * to the power 3/4.
 */
export function effortScale(cells: number): number {
  return Math.sqrt(cells * Math.sqrt(cells));
}

/** The stars that an effort has by itself, before the puzzle's level limits them. */
export function starsOfEffort(effort: number, cells: number, { starts }: StarBorders): Stars {
  return (1 + starts.filter((start) => effort >= start * effortScale(cells)).length) as Stars;
}

/** The rating of the puzzle that these moves finish. */
export function ratingOf(moves: readonly Move[], cells: number, borders: StarBorders): Rating {
  const uses = new Map<string | null, number>();
  let total = 0;
  for (const { technique, steps, cost } of moves) {
    uses.set(technique, (uses.get(technique) ?? 0) + steps);
    total += cost;
  }
  const effort = Math.round(10 * total) / 10;
  const techniques: Record<string, number> = {};
  for (const id of [...Object.keys(borders.levels), 'deep-what-if']) {
    const count = uses.get(id);
    if (count) techniques[id] = count;
  }
  if (uses.has(null) || uses.has('deep-what-if')) return { effort, stars: 7, level: null, techniques };
  const level =
    LEVELS[Math.max(0, ...Object.keys(techniques).map((id) => LEVELS.indexOf(borders.levels[id])))];
  const [fewest, most] = STAR_RANGES[level];
  const stars = Math.min(most, Math.max(fewest, starsOfEffort(effort, cells, borders))) as Stars;
  return { effort, stars, level, techniques };
}

/** The order of a rising series. Stars come first, since a level can lift them above what the effort gives. */
export function easierFirst(
  one: Pick<Rating, 'stars' | 'effort'>,
  other: Pick<Rating, 'stars' | 'effort'>,
): number {
  return one.stars - other.stars || one.effort - other.effort;
}
