import { REACH, SIDE, type EdgeImage } from './edge';
import { FORMS, type SignSize } from './sign-shapes';

/** A sign may lie this many pixels from the middle of its edge. */
const SLACK = 3;
/** Noise of this many levels is added to every pixel, so that no sign fits an almost blank edge. */
const NOISE = 1.5;
/** A fit below this will not become a sign's by moving a little. */
const HOPELESS = 0.25;

/** How well one drawing matches an edge. */
export interface Match {
  /** The share that it explains of what the line and the grounds leave unexplained. */
  fit: number;
  /** The brightness of its ink, less that of its ground. */
  ink: number;
  /** Where it was found, unless nothing fits at all. */
  place?: MatchPlace;
}

/** A square of an edge: its middle, in pixels from the edge's own, and its size. */
interface MatchPlace {
  edge: EdgeImage;
  x: number;
  y: number;
  size: SignSize;
}

/** The best match of each of `FORMS` in dark ink, and then of each in light ink. */
export type Matches = [dark: Match[], light: Match[]];

/** Working space, since a board has thousands of places to try. */
const BACKGROUNDS = Array.from({ length: 4 }, () => new Float64Array(SIDE));
const COLUMNS = new Float64Array(SIDE);
const BARE = new Float64Array(SIDE);
const FOLDED = new Float64Array(REACH * REACH);

/**
 * Writes to `BACKGROUNDS` the ways in which the rows of a square may look without a sign, at right angles to each
 * other, and gives their number. The line and the grounds come in any strength, since a sign may stand on the
 * line, on a gap in it, or on a chip that hides both. What runs on past both ends of the square is no sign either.
 */
function findBackgrounds(
  { light, profile, grounds }: EdgeImage,
  left: number,
  top: number,
  weights: Float32Array,
): number {
  /** A line or a step weaker than this many levels is noise. */
  const FAINTEST = 2;
  const side = weights.length;
  let [count, area] = [0, 0];
  for (let x = 0; x < side; x++) area += weights[x];
  for (let source = 0; source < BACKGROUNDS.length; source++) {
    const vector = BACKGROUNDS[count];
    for (let x = 0, at = left; x < side; x++, at++) {
      if (source === 0) vector[x] = 255;
      else if (source === 1) vector[x] = profile[at];
      else if (source === 2) vector[x] = grounds[at];
      else vector[x] = (light[(top - 1) * SIDE + at] + light[(top + side) * SIDE + at]) / 2;
    }
    for (let other = 0; other < count; other++) {
      let shared = 0;
      for (let x = 0; x < side; x++) shared += weights[x] * vector[x] * BACKGROUNDS[other][x];
      for (let x = 0; x < side; x++) vector[x] -= shared * BACKGROUNDS[other][x];
    }
    let energy = 0;
    for (let x = 0; x < side; x++) energy += weights[x] * vector[x] * vector[x];
    if (energy <= FAINTEST * FAINTEST * area) continue;
    for (let x = 0; x < side; x++) vector[x] /= Math.sqrt(energy);
    count++;
  }
  return count;
}

function dot(a: Float64Array, b: Float32Array | Float64Array, length: number): number {
  let total = 0;
  for (let at = 0; at < length; at++) total += a[at] * b[at];
  return total;
}

/** Writes to `FOLDED` what the backgrounds leave unexplained, with its four quarters added up, and gives its energy. */
function foldRemainder(
  light: Float32Array,
  middle: number,
  { half, weights }: SignSize,
  backgrounds: number,
): number {
  COLUMNS.fill(0);
  for (let y = 0, at = 0; y < half; y++) {
    const [above, below] = [middle - (y + 1) * SIDE, middle + y * SIDE];
    for (let x = 0; x < half; x++, at++) {
      COLUMNS[half + x] += weights[at] * (light[above + x] + light[below + x]);
      COLUMNS[half - 1 - x] += weights[at] * (light[above - 1 - x] + light[below - 1 - x]);
    }
  }
  BARE.fill(0);
  for (let index = 0; index < backgrounds; index++) {
    const amount = dot(BACKGROUNDS[index], COLUMNS, 2 * half);
    for (let x = 0; x < 2 * half; x++) BARE[x] += amount * BACKGROUNDS[index][x];
  }
  let energy = 0;
  for (let y = 0, at = 0; y < half; y++) {
    const [above, below] = [middle - (y + 1) * SIDE, middle + y * SIDE];
    for (let x = 0; x < half; x++, at++) {
      const a = light[above + x] - BARE[half + x];
      const b = light[below + x] - BARE[half + x];
      const c = light[above - 1 - x] - BARE[half - 1 - x];
      const d = light[below - 1 - x] - BARE[half - 1 - x];
      FOLDED[at] = a + b + c + d;
      energy += weights[at] * (a * a + b * b + c * c + d * d + 4 * NOISE * NOISE);
    }
  }
  return energy;
}

/** Tries every drawing of a size at one place, keeps in `best` those that do better, and gives the best fit there. */
function tryPlace(edge: EdgeImage, x: number, y: number, size: SignSize, best: Matches): number {
  const { half, columnWeights, shapes } = size;
  const backgrounds = findBackgrounds(edge, REACH + x - half, REACH + y - half, columnWeights);
  const energy = foldRemainder(edge.light, (REACH + y) * SIDE + REACH + x, size, backgrounds);
  let most = 0;
  for (const shape of shapes) {
    let own = shape.energy;
    for (let index = 0; index < backgrounds; index++) {
      const shared = dot(BACKGROUNDS[index], shape.columnTotals, 2 * half);
      own -= shared * shared;
    }
    const overlap = dot(FOLDED, shape.ink, half * half);
    const fit = (overlap * overlap) / (own * energy);
    const matches = best[overlap < 0 ? 0 : 1];
    if (fit > matches[shape.form].fit)
      matches[shape.form] = { fit, ink: overlap / own, place: { edge, x, y, size } };
    if (fit > most) most = fit;
  }
  return most;
}

/** The share of a match's ink that a slanting stroke explains, as in a ≠. No sign that mirrors has any. */
export function slantOf({ place }: Match): number {
  if (!place) return 0;
  const { edge, x: across, y: along, size } = place;
  const { half, weights, columnWeights, slashes } = size;
  const middle = (REACH + along) * SIDE + REACH + across;
  const backgrounds = findBackgrounds(edge, REACH + across - half, REACH + along - half, columnWeights);
  const energy = foldRemainder(edge.light, middle, size, backgrounds);
  const fits = slashes.map((slash) => {
    let [overlap, own] = [0, 0];
    for (let y = 0, at = 0; y < half; y++) {
      const [above, below] = [middle - (y + 1) * SIDE, middle + y * SIDE];
      for (let x = 0; x < half; x++, at++) {
        const rising = edge.light[above + x] + edge.light[below - 1 - x];
        const falling = edge.light[below + x] + edge.light[above - 1 - x];
        overlap += weights[at] * slash[at] * (rising - falling);
        own += 4 * weights[at] * slash[at] * slash[at];
      }
    }
    return (overlap * overlap) / (own * energy);
  });
  return Math.max(...fits);
}

/** The place along an edge about which it is most symmetric. That is a sign's middle, since every sign is symmetric. */
export function middleOf({ light }: EdgeImage): number {
  /** The pixels that are mirrored, each way from the middle. */
  const NEAR = { across: 4, along: 9 };
  let best = { y: 0, unlikeness: Infinity };
  // Half a pixel off its middle, a sharp = mirrors worse than it does about one of its bars.
  for (let y = -SLACK; y <= SLACK; y += 0.5) {
    const [up, down] = [REACH + Math.floor(y) - 1, REACH + Math.ceil(y)];
    let [difference, variation] = [0, 1];
    for (let x = REACH - NEAR.across; x < REACH + NEAR.across; x++) {
      let [total, squares] = [0, 0];
      for (let away = 0; away < NEAR.along; away++) {
        const [above, below] = [light[(up - away) * SIDE + x], light[(down + away) * SIDE + x]];
        difference += (above - below) * (above - below);
        total += above + below;
        squares += above * above + below * below;
      }
      variation += squares - (total * total) / (2 * NEAR.along);
    }
    if (difference / variation < best.unlikeness) best = { y, unlikeness: difference / variation };
  }
  return best.y;
}

/** An edge as it is, and seen from half a pixel further across, further along, and both. */
export type Views = readonly EdgeImage[];

function halfFurther(values: Float32Array, step: number): Float32Array {
  const moved = values.slice();
  for (let at = 0; at < values.length - step; at++) moved[at] = (values[at] + values[at + step]) / 2;
  return moved;
}

/** The views of an edge. They are needed because half a pixel makes a difference to a small, sharp sign. */
export function viewsOf(edge: EdgeImage): Views {
  const [light, profile, grounds] = [edge.light, edge.profile, edge.grounds].map((values) =>
    halfFurther(values, 1),
  );
  const unmoved = [edge, { ...edge, light, profile, grounds }];
  return [...unmoved, ...unmoved.map((view) => ({ ...view, light: halfFurther(view.light, SIDE) }))];
}

/** The best matches at one size: first across the edge at `middle`, and then in half pixels around the best place. */
export function matchesOf(views: Views, middle: number, size: SignSize): Matches {
  const none = (): Match[] => FORMS.map(() => ({ fit: 0, ink: 0 }));
  const matches: Matches = [none(), none()];
  let best = { x: 0, y: middle, fit: 0 };
  const visit = (x: number, y: number): void => {
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const fit = tryPlace(views[Number(x > left) + 2 * Number(y > top)], left, top, size, matches);
    if (fit > best.fit) best = { x, y, fit };
  };
  for (let x = -SLACK; x <= SLACK; x++) visit(x, middle);
  if (best.fit < HOPELESS) return matches;
  for (const x of [best.x - 0.5, best.x + 0.5]) visit(x, middle);
  for (const away of [-1, -0.5, 0.5, 1]) visit(best.x, middle + away);
  return matches;
}
