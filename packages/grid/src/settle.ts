/** A count of solutions, as either engine gives it. */
export interface Tally<Grid> {
  count: number;
  gaveUp: boolean;
  solutions: readonly Grid[];
}

/** How deduction ended, as either engine gives it. */
export interface Deduced<Grid> {
  status: 'solved' | 'stuck' | 'contradiction';
  grid: Grid;
}

/**
 * Where a search for solutions gave up, lets deduction decide: finishing the board proves the solution
 * unique just as well, and a contradiction proves that there is none.
 */
export function settleCount<Grid>(searched: Tally<Grid>, solve: () => Deduced<Grid>): Tally<Grid> {
  if (!searched.gaveUp || searched.count > 1) return searched;
  const { status, grid } = solve();
  if (status === 'stuck') return searched;
  const solutions = status === 'solved' ? [grid] : [];
  return { count: solutions.length, gaveUp: false, solutions };
}
