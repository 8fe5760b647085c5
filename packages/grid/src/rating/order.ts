import type { Rating } from './effort';

/** The order of a rising series. Stars come first, since a level can lift them above what the effort gives. */
export function easierFirst(
  one: Pick<Rating, 'stars' | 'effort'>,
  other: Pick<Rating, 'stars' | 'effort'>,
): number {
  return one.stars - other.stars || one.effort - other.effort;
}
