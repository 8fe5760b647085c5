import { generate, type Puzzle } from '@puzzles/games';
import type { Chance } from '../chance';
import type { Size } from '../style';

const SQUARES = [4, 6, 6, 6, 6, 8, 8, 8, 8, 10, 10, 10, 12, 12, 14, 16, 18, 20];
const ODD_SQUARES = [5, 7, 9, 11, 13, 15];
const RECTANGLES = [
  [4, 6],
  [6, 8],
  [8, 6],
  [8, 12],
  [9, 11],
  [10, 14],
  [14, 10],
];

function pickSize(chance: Chance): Size {
  const side = chance.pick(chance.happens(0.12) ? ODD_SQUARES : SQUARES);
  const [width, height] = chance.happens(0.15) ? chance.pick(RECTANGLES) : [side, side];
  return { width, height };
}

export function makeTakuzu(chance: Chance, size = pickSize(chance)): Puzzle<'takuzu'> {
  const { width, height } = size;
  const signs = chance.happens(width * height <= 100 ? 0.35 : 0.1);
  // A narrow board has too few different lines to fill its length.
  const canDiffer = width === height || Math.min(width, height) >= 6;
  return generate({
    game: 'takuzu',
    ...size,
    level: width * height > 25 ? chance.pick(['easy', 'medium'] as const) : 'easy',
    signs,
    distinctLines: canDiffer && !signs && chance.happens(0.75),
    extraDisc: width === height && width % 2 === 1 && chance.happens(0.4),
    seed: chance.below(1e9),
  }).puzzle;
}
