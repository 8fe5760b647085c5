// Groups cells by their colour, for boards whose pieces are whole tiles, or discs that nearly fill a cell.
import { lightOf, medianColour, type Colour } from '../../image/colour';
import { indexOfGreatest, indexOfLeast, median, sum } from '../../statistics';
import { hueGap, hueLikeness, scaled, VIVID, vividness } from './colours';
import { violationsOf, costsByDistance, likeliest, PLAIN_COST, squareOf, type Grouping } from './grouping';

/** Colours of pieces are at least this far apart. Shaded, chequered and highlighted cells are closer. */
const LEAST_GAP = 34;
/** Groups are also this many times as far apart as their members are from them. */
const LEAST_CLARITY = 4;
/** How often the groups and the light are worked out from each other. */
const ROUNDS = 4;
/** At most this many colours are tried as a group's. */
const MOST_TRIED = 7;

/** Cells grouped by colour, once the light on them has been evened out. */
interface Clusters {
  colours: Colour[];
  models: Colour[];
  groups: number[];
  /** The total distance of the cells from their groups. */
  error: number;
}

/** For each cell, the median of a value in the square of cells that reaches so far around it. */
function localMedians(values: readonly number[], columns: number, reach: number): number[] {
  return values.map((_, cell) => {
    const near = [];
    const column = cell % columns;
    for (let x = Math.max(0, column - reach); x <= Math.min(columns - 1, column + reach); x++) {
      for (let y = -reach; y <= reach; y++) near.push(values[cell - column + x + y * columns]);
    }
    return median(near.filter(Number.isFinite)) || 1;
  });
}

function clustersAround(colours: Colour[], models: Colour[]): Clusters {
  const gaps = colours.map((colour) => models.map((model) => hueGap(colour, model)));
  const groups = likeliest(gaps);
  return { colours, models, groups, error: sum(groups.map((group, cell) => gaps[cell][group])) };
}

/** The `count` colours, among some that are far apart, that leave the cells nearest to one of them. */
function firstModels(colours: Colour[], count: number): Colour[] {
  const tried = [medianColour(colours)];
  const squares = (model: Colour): number[] =>
    colours.map((colour) => hueGap(colour, model) * hueGap(colour, model));
  const table = [squares(tried[0])];
  const nearestOf = (chosen: readonly number[]): number[] =>
    chosen.reduce(
      (least, index) => least.map((gap, cell) => Math.min(gap, table[index][cell])),
      table[chosen[0]],
    );
  while (tried.length < MOST_TRIED) {
    const nearest = nearestOf([...tried.keys()]);
    tried.push(colours[indexOfGreatest(nearest)]);
    table.push(squares(tried[tried.length - 1]));
  }
  let choices = [...tried.keys()].map((index) => [index]);
  while (choices[0].length < count) {
    choices = choices.flatMap((chosen) =>
      [...tried.keys()].slice(0, Math.min(...chosen)).map((index) => [...chosen, index]),
    );
  }
  const errors = choices.map((chosen) => sum(nearestOf(chosen)));
  return choices[indexOfLeast(errors)].map((index) => tried[index]);
}

/** Sorts colours into groups, starting from a guess at the light that falls on each cell. */
function clusterColours(seen: readonly Colour[], columns: number, count: number, guess: number[]): Clusters {
  /** A colour darker than this says little about the light on it. */
  const DARK = 50;
  const evened = (gains: number[]): Colour[] => {
    const usual = median(gains);
    return seen.map((colour, cell) => scaled(colour, usual / gains[cell]));
  };
  const first = evened(guess);
  let clusters = clustersAround(first, firstModels(first, count));
  for (let round = 0; round < ROUNDS; round++) {
    const { colours, groups } = clusters;
    const models = clusters.models.map((model, group) =>
      groups.includes(group) ? medianColour(colours.filter((_, cell) => groups[cell] === group)) : model,
    );
    const gains = seen.map((colour, cell) => {
      const light = lightOf(models[groups[cell]]);
      return light < DARK ? NaN : lightOf(colour) / light;
    });
    clusters = clustersAround(evened(localMedians(gains, columns, 1)), models);
  }
  return clusters;
}

/** The best sorting into `count` groups, if they are clearly apart. */
function clearClusters(seen: readonly Colour[], columns: number, count: number): Clusters | null {
  const guesses = [seen.map(() => 1), localMedians(seen.map(lightOf), columns, 2)];
  const [even, uneven] = guesses.map((guess) => clusterColours(seen, columns, count, guess));
  const clusters = uneven.error < even.error ? uneven : even;
  const { models, groups, error } = clusters;
  const gap = Math.min(
    ...models.flatMap((model, at) => models.slice(0, at).map((other) => hueGap(model, other))),
  );
  const clear = gap >= Math.max(LEAST_GAP, (LEAST_CLARITY * error) / seen.length);
  return clear && new Set(groups).size === count ? clusters : null;
}

/**
 * Whether three groups are about equally far apart. If two are close, one may be only the other's highlighted cells.
 */
function areEquallyApart({ models: [a, b, c] }: Clusters): boolean {
  /** The least gap is at least this share of the greatest. A mid grey between black and white has a half. */
  const SHARE = 0.2;
  const gaps = [hueGap(a, b), hueGap(b, c), hueGap(c, a)];
  return Math.min(...gaps) >= SHARE * Math.max(...gaps);
}

/**
 * If a board has two hues in two shades each, this gives its colours with the paler shades replaced by the stronger.
 */
function inOneShade(seen: readonly Colour[], columns: number): Colour[] | null {
  /** Shades of one hue are at least this alike. */
  const SAME_HUE = 0.9;
  /** A shade is this much more vivid than an empty cell. */
  const TINTED = 0.08;
  const clusters = clearClusters(seen, columns, 5);
  if (!clusters) return null;
  const { models, groups, colours } = clusters;
  const [empty, ...shades] = [...models].sort((a, b) => vividness(a) - vividness(b));
  const alike = models.map((model) => shades.filter((shade) => hueLikeness(model, shade, empty) > SAME_HUE));
  const arePairs = alike.filter(({ length }) => length === 2).length === shades.length;
  if (!arePairs || vividness(shades[0]) < vividness(empty) + TINTED) return null;
  return colours.map((colour, cell) => {
    const [own, strong = own] = [models[groups[cell]], alike[groups[cell]][1]];
    const moved = (band: number): number => colour[band] + strong[band] - own[band];
    return [moved(0), moved(1), moved(2)];
  });
}

/** Whether two groups alternate as on a chessboard. */
function isChequered({ groups }: Clusters, columns: number): boolean {
  /** The share of cells that may be out of step, as selected ones are. */
  const STRAYS = 0.1;
  const inStep = groups.filter((group, cell) => squareOf(cell, columns) === group);
  return Math.abs(inStep.length / groups.length - 0.5) > 0.5 - STRAYS;
}

/** The group of the empty cells, or -1 for a full board. */
function emptyGroupOf({ models, groups }: Clusters, columns: number): number {
  /**
   * A group scores 1 for each rule that it would break as pieces, and these for being grey, of middle brightness and
   * common.
   */
  const FOR = { grey: 6, between: 1, share: 4 };
  /** A full board may break a rule this often, since a player filled it. */
  const SLIPS = 2;
  /** On a full board, each kind has more than this share of the cells. */
  const LEAST_KIND_SHARE = 0.4;
  const members = models.map((_, group) => groups.map((each) => each === group));
  const violations = members.map((each) => violationsOf(each, columns));
  const shares = members.map((each) => each.filter(Boolean).length / groups.length);
  if (models.length === 2 && Math.max(...violations) <= SLIPS && Math.min(...shares) > LEAST_KIND_SHARE)
    return -1;
  const middle = median(models.map(lightOf));
  const scores = models.map(
    (model, group) =>
      violations[group] +
      FOR.share * shares[group] +
      (lightOf(model) === middle ? FOR.between : 0) -
      FOR.grey * vividness(model),
  );
  return indexOfGreatest(scores);
}

function groupColours(seen: readonly Colour[], columns: number): Grouping | null {
  /** A cell is odd if it is further from its group than this share of the way to the next. */
  const ODD = 0.5;
  const three = clearClusters(seen, columns, 3);
  const clusters = three && areEquallyApart(three) ? three : (clearClusters(seen, columns, 2) ?? three);
  if (!clusters || (clusters.models.length === 2 && isChequered(clusters, columns))) return null;
  const { colours, models, groups } = clusters;
  const empty = emptyGroupOf(clusters, columns);
  const [first, second = -1] = [...models.keys()].filter((group) => group !== empty);
  const squares = (colour: Colour): number[] =>
    models.map((model) => hueGap(colour, model) * hueGap(colour, model));
  const between = models.map(squares);
  const odd: number[] = [];
  const costs = colours.map((colour, cell) => {
    const distances = squares(colour);
    if (distances[groups[cell]] > ODD * ODD * Math.min(...between[groups[cell]].filter(Boolean)))
      odd.push(cell);
    const each = costsByDistance(distances, between);
    return [empty, first, second].map((group) => each[group] ?? PLAIN_COST);
  });
  return { costs, odd };
}

/** Groups the cells by their colours, or gives `null` if these do not differ as pieces do. */
export function groupTiles(seen: readonly Colour[], columns: number): Grouping | null {
  /** Paler shades are looked for only if at least this many cells are vivid, or fit no group well. */
  const FEWEST = 2;
  const grouping = groupColours(seen, columns);
  const unexplained = grouping
    ? grouping.costs.filter((costs) => median(costs) < PLAIN_COST / 2)
    : seen.filter((colour) => vividness(colour) > VIVID);
  const merged = unexplained.length >= FEWEST ? inOneShade(seen, columns) : null;
  return (merged && groupColours(merged, columns)) ?? grouping;
}
