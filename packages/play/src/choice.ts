import type { Level } from '@puzzles/games';

/** The kind of puzzle that a player asks for. */
export interface Choice {
  size: number;
  level: Level;
  /** Asks for seven stars, which is beyond expert. `level` is then `expert`, and the puzzle's own level `null`. */
  master?: true;
  /** Suguru only. */
  largerRegions: boolean;
  /** Takuzu only: = and × signs between the cells. A table's own choices leave it out unless it is on. */
  signs?: boolean;
}

/**
 * A player has one current game in each slot, and a new puzzle replaces only that one. There is a slot for each
 * size, and another for that size with signs.
 */
export function slotOf({ size, signs }: Pick<Choice, 'size' | 'signs'>): string {
  return `${size} ${Boolean(signs)}`;
}

/** Whether two choices ask for the same kind of puzzle. */
export function sameChoice(a: Choice, b: Choice): boolean {
  return (
    slotOf(a) === slotOf(b) &&
    a.level === b.level &&
    !a.master === !b.master &&
    a.largerRegions === b.largerRegions
  );
}

/** A choice with some of its parts changed. A `level` without `master` leaves Master, and `master` needs no level. */
export function changedChoice({ master, ...choice }: Choice, wish: Partial<Choice>): Choice {
  const isMaster = wish.master ?? (master && wish.level === undefined);
  const { signs, ...changed }: Choice = {
    ...choice,
    ...(isMaster && { level: 'expert', master: true }),
    ...wish,
  };
  // A dealer that knows nothing of signs may refuse the option, even if it is off.
  return signs ? { ...changed, signs } : changed;
}
