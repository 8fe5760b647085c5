import { countSolutions, transform, withGiven, withRegion, withSign, type Puzzle } from '@puzzles/games';
import { describe, expect, it } from 'vitest';
import { Chance } from './chance';
import { isReadExactly, simulate } from './simulate';
import { makeSuguru } from './suguru/puzzle';
import { makeTakuzu } from './takuzu/puzzle';

const SIZE = { width: 8, height: 8 };
const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);

describe('the simulator', () => {
  it('gives the same picture for the same seed', async () => {
    const bytesFor = async (seed: number) =>
      (await simulate({ seed, size: SIZE, megapixels: 0.03 })).file().bytes;
    expect(await bytesFor(1)).toEqual(await bytesFor(1));
    expect(await bytesFor(1)).not.toEqual(await bytesFor(2));
  });

  it('makes proper Suguru, with every digit among them', () => {
    const puzzles = SEEDS.map((seed) => makeSuguru(new Chance(seed), SIZE));
    expect(puzzles.map((puzzle) => countSolutions(puzzle).count)).toEqual(SEEDS.map(() => 1));
    expect(new Set(puzzles.flatMap(({ givens }) => givens))).toEqual(
      new Set([null, 1, 2, 3, 4, 5, 6, 7, 8, 9]),
    );
  });
});

describe('isReadExactly', () => {
  const takuzu = makeTakuzu(new Chance(0), SIZE);
  const suguru = makeSuguru(new Chance(0), SIZE);
  const accepts = (puzzle: Puzzle, read: Puzzle, swappable = false) =>
    isReadExactly({ puzzle, swappable }, read);

  it('ignores what a picture cannot show', () => {
    expect(accepts(takuzu, { ...takuzu, distinctLines: !takuzu.distinctLines })).toBe(true);
    expect(accepts(suguru, { ...suguru, regions: suguru.regions.map((region) => region + 1) })).toBe(true);
    expect(accepts(takuzu, transform(takuzu, 'swap'), true)).toBe(true);
  });

  it('notices any other difference', () => {
    expect(accepts(takuzu, transform(takuzu, 'swap'))).toBe(false);
    expect(accepts(takuzu, withGiven(takuzu, takuzu.givens.indexOf(null), 1), true)).toBe(false);
    expect(accepts(withSign(takuzu, [0, 1], true), withSign(takuzu, [0, 1], false))).toBe(false);
    expect(accepts(withRegion(suguru, [0, 1]), withRegion(suguru, [0, 8]))).toBe(false);
    expect(accepts(takuzu, suguru)).toBe(false);
  });
});
