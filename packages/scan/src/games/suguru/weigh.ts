import { bestThreshold, clamp, median, quantile, sum } from '../../statistics';
import { lineOf, type CellGraph } from './edges';

/**
 * For each edge, how much likelier it is a border than not, as a natural logarithm.
 * So it is the cost of calling the edge thin if it is above 0, and of calling it a border if it is below.
 */
export type Evidence = number[];

/** The most that one edge can say. It is above what the rules may override. */
export const CERTAIN = 16;

/** Borders are a third of the edges or more, so this quantile is a border's, and a cursor's outline lies above it. */
const BORDER_QUANTILE = 0.88;
/** Edges up to this many cells away are what an edge is compared with. */
const RADIUS = 3.5;
/** What an edge counts for if it runs the other way, or lies on the same line, against 1 for a parallel one. */
const CROSSWISE = 0.3;
const IN_LINE = 2;
/** What the whole board's level counts for, against 1 for a parallel edge close by. */
const BOARD_WEIGHT = 0.7;
/** Glare fades all lines alike within this many cells, and the whole board's strength counts for this much there. */
const GLARE_RADIUS = 2.2;
const GLARE_BOARD_WEIGHT = 0.3;
/** The least scatter that is believed, as a share of the gap between thin and heavy. */
const LEAST_SCATTER = 0.06;
/** Misreadings are likelier than a bell curve says, so the scatter is taken to be this much larger. */
const CAUTION = 1.35;
/** The evidence of an edge at its group's level is at most half of this. */
const STEEPEST = 30;
/** Limits on an edge's strength for its kind, so that a stroke or a wrong guess is not taken for a change of light. */
const GLARE_STRENGTH = { least: 0.5, most: 1.4 };
/** Around an edge, the gap between thin and heavy is taken to be at most this many times smaller than the board's. */
const MOST_GAP_SHRINKAGE = 3;
/**
 * As shares of that gap: the most that one edge adds to the scatter, and how far beyond a group's level still
 * counts.
 */
const MOST_ERROR = 0.6;
const OVERSHOOT = 0.1;

/** The edges near each edge, with weights for how alike their width and blur are, and their glare. */
export type Surroundings = { edge: number; weight: number; glareWeight: number }[][];

export function surroundingsOf({ columns, rows, edges, links }: CellGraph): Surroundings {
  return edges.map((edge, index) => {
    const near: Surroundings[number] = [];
    for (let y = Math.max(Math.floor(edge.y - RADIUS), 0); y < Math.min(edge.y + RADIUS, rows); y++) {
      for (let x = Math.max(Math.floor(edge.x - RADIUS), 0); x < Math.min(edge.x + RADIUS, columns); x++) {
        for (const link of links[y * columns + x]) {
          if (link.cell < y * columns + x || link.edge === index) continue;
          const other = edges[link.edge];
          const square = (other.x - edge.x) * (other.x - edge.x) + (other.y - edge.y) * (other.y - edge.y);
          const nearness = 1 - square / (RADIUS * RADIUS);
          if (nearness <= 0) continue;
          const kind =
            other.upright !== edge.upright ? CROSSWISE : lineOf(other) === lineOf(edge) ? IN_LINE : 1;
          const closeness = Math.max(1 - square / (GLARE_RADIUS * GLARE_RADIUS), 0);
          near.push({
            edge: link.edge,
            weight: kind * nearness * nearness,
            glareWeight: closeness * closeness,
          });
        }
      }
    }
    return near;
  });
}

/** A first guess at which edges are borders, from their values alone. */
export function splitInTwo(values: readonly number[]): boolean[] {
  const top = quantile(values, BORDER_QUANTILE);
  const threshold = bestThreshold(values.map((value) => Math.min(value, top)));
  return values.map((value) => value > threshold);
}

/** Divides each value by how strong the edges close to it are for their kind. */
function withoutGlare(values: readonly number[], usual: readonly number[], around: Surroundings): number[] {
  const strengths = values.map((value, edge) =>
    clamp(value / usual[edge], GLARE_STRENGTH.least, GLARE_STRENGTH.most),
  );
  return values.map((value, index) => {
    let total = GLARE_BOARD_WEIGHT;
    let weights = GLARE_BOARD_WEIGHT;
    for (const { edge, glareWeight } of around[index]) {
      total += glareWeight * strengths[edge];
      weights += glareWeight;
    }
    return (value * weights) / total;
  });
}

/** What one measure says about the edges, and how well it tells them apart. */
export interface Weighed {
  evidence: Evidence;
  /** The typical value of each group. */
  thin: number;
  heavy: number;
}

/** Judges each edge's value against the thin edges and the borders around it, by a guess at which are which. */
export function weigh(seen: readonly number[], guess: readonly boolean[], around: Surroundings): Weighed {
  const ofGroup = (all: readonly number[], heavy: boolean): number[] =>
    all.filter((_, edge) => guess[edge] === heavy);
  const levelsOf = (all: readonly number[]): number[] =>
    [false, true].map((group) => median(ofGroup(all, group)));
  const seenLevels = levelsOf(seen);
  const values = withoutGlare(
    seen,
    guess.map((group) => seenLevels[Number(group)]),
    around,
  );
  const [thin, heavy] = levelsOf(values);
  const gap = heavy - thin;
  if (gap <= 0 || !guess.includes(false)) return { evidence: values.map(() => 0), thin, heavy };

  // A scribble or an outline must not drag the level of its surroundings along.
  const clamped = values.map((value, edge) =>
    guess[edge] ? clamp(value, thin, heavy + gap) : clamp(value, thin - gap, heavy),
  );
  // Where each value lies between its surroundings' thin edges, at 0, and their borders, at 1.
  const places = values.map((value, index) => {
    let thinSum = BOARD_WEIGHT * thin;
    let heavySum = BOARD_WEIGHT * heavy;
    let thinWeight = BOARD_WEIGHT;
    let heavyWeight = BOARD_WEIGHT;
    for (const { edge, weight } of around[index]) {
      if (guess[edge]) {
        heavySum += weight * clamped[edge];
        heavyWeight += weight;
      } else {
        thinSum += weight * clamped[edge];
        thinWeight += weight;
      }
    }
    const low = thinSum / thinWeight;
    return (value - low) / Math.max(heavySum / heavyWeight - low, gap / MOST_GAP_SHRINKAGE);
  });

  const [thinScatter, heavyScatter] = [false, true].map((group) => {
    const errors = ofGroup(places, group).map((place) =>
      Math.min(Math.abs(place - Number(group)), MOST_ERROR),
    );
    return Math.max(Math.sqrt(sum(errors.map((error) => error * error)) / errors.length), LEAST_SCATTER);
  });
  // The divide lies nearer to the group that scatters less.
  const middle = (0.5 + thinScatter / (thinScatter + heavyScatter)) / 2;
  const scatter = (CAUTION * (thinScatter + heavyScatter)) / 2;
  const slope = Math.min(1 / (scatter * scatter), STEEPEST);
  const evidence = places.map((place) => {
    const side = (clamp(place, -OVERSHOOT, 1 + OVERSHOOT) - middle) / (place < middle ? middle : 1 - middle);
    return clamp((slope * side) / 2, -CERTAIN, CERTAIN);
  });
  return { evidence, thin, heavy };
}
