/** Finds the factors by which terms add up most nearly to their targets. */
export class LeastSquares {
  /** The normal equations, one row for each factor, with the right-hand side last. */
  private readonly equations: Float64Array[];

  /** Each factor is held towards its `usual` value as strongly as its `stiffness`, which must be above 0. */
  constructor(stiffness: readonly number[], usual: readonly number[]) {
    this.equations = stiffness.map((strength, factor) => {
      const equation = new Float64Array(stiffness.length + 1);
      equation[factor] = strength;
      equation[stiffness.length] = strength * usual[factor];
      return equation;
    });
  }

  add(terms: readonly number[], target: number, weight: number): void {
    const count = terms.length;
    for (let row = 0; row < count; row++) {
      const weighted = weight * terms[row];
      if (weighted === 0) continue;
      const equation = this.equations[row];
      for (let column = 0; column < count; column++) equation[column] += weighted * terms[column];
      equation[count] += weighted * target;
    }
  }

  /** Gaussian elimination. The stiffness keeps every pivot above zero, so no rows need swapping. */
  solve(): number[] {
    const { equations } = this;
    const count = equations.length;
    equations.forEach((pivot, factor) => {
      for (const equation of equations) {
        if (equation === pivot) continue;
        const share = equation[factor] / pivot[factor];
        for (let column = factor; column <= count; column++) equation[column] -= share * pivot[column];
      }
    });
    return equations.map((equation, factor) => equation[count] / equation[factor]);
  }
}
