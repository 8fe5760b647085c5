import type { Deal, DealOptions } from '@puzzles/play';
import { generate as generateTakuzu } from '@puzzles/takuzu-core';

export { daily } from '@puzzles/takuzu-core';

/** Leaves out `largerRegions`, which Takuzu would refuse. */
export function generate({ size, level, seed }: DealOptions): Deal {
  return generateTakuzu({ size, level, seed });
}
