import { cellName } from '@puzzles/grid';
import { cellsByRegion, touchingCells } from '@puzzles/grid/internal';
import type { Grid, Puzzle } from '@puzzles/suguru-core';
import type { Placement } from '../clue';
import { nameCells, nameRegion } from '../names';
import type { NamedEntry, Statement } from '../wording';

/** The position that a clue is about, with what its sentences need to look up. */
export class ClueContext {
  readonly puzzle: Puzzle;
  readonly grid: (number | null)[];
  readonly regionCells: readonly number[][];
  /** The candidates of a cell that the reasoning takes it to have. */
  readonly candidatesOf: (cell: number) => number[];
  /** The number of the step that struck each candidate, in a run of clues. */
  private readonly struckIn = new Map<string, number>();

  constructor(puzzle: Puzzle, grid: Grid, candidatesOf: (cell: number) => number[]) {
    this.puzzle = puzzle;
    this.grid = [...grid];
    this.regionCells = cellsByRegion(puzzle.regions);
    this.candidatesOf = candidatesOf;
  }

  /** Moves on past the step with this number. */
  apply({ place, eliminate }: { place: Placement[]; eliminate: Placement[] }, number: number): void {
    for (const { cell, value } of place) this.grid[cell] = value;
    for (const { cell, value } of eliminate) this.struckIn.set(`${cell} ${value}`, number);
  }

  /** The cells of the region that `cell` is in. */
  regionAround(cell: number): number[] {
    return [...this.regionCells[this.puzzle.regions[cell]]];
  }

  /** The other cells that touch `cell` or share its region, in reading order. Unlike `cellsSeenBy`, it does not check the puzzle each time. */
  seenBy(cell: number): number[] {
    const seen = new Set([...this.regionAround(cell), ...touchingCells(this.puzzle, cell)]);
    return [...seen].filter((other) => other !== cell).sort((a, b) => a - b);
  }

  name(cell: number): string {
    return cellName(cell, this.puzzle.width);
  }

  names(cells: readonly number[]): string[] {
    return nameCells(this.puzzle, cells);
  }

  /** The name of the region that `cell` is in. */
  regionName(cell: number): string {
    return nameRegion(this.puzzle, this.regionAround(cell));
  }

  entry({ cell, value }: Placement): NamedEntry {
    return [value, this.name(cell)];
  }

  /** Sentences that cite the steps that struck any of these candidates. */
  citeSteps(candidates: readonly Placement[]): Statement[] {
    const byStep = new Map<number, Map<number, Set<number>>>();
    for (const { cell, value } of candidates) {
      const number = this.struckIn.get(`${cell} ${value}`);
      if (number === undefined) continue;
      const cells = byStep.get(number) ?? new Map<number, Set<number>>();
      byStep.set(number, cells.set(cell, (cells.get(cell) ?? new Set<number>()).add(value)));
    }
    return [...byStep]
      .sort(([a], [b]) => a - b)
      .flatMap(([number, cells]) => {
        const alike = new Map<string, number[]>();
        for (const [cell, digits] of cells) {
          const key = [...digits].sort().join('');
          alike.set(key, [...(alike.get(key) ?? []), cell]);
        }
        return [...alike].map(([digits, group]): Statement => [
          'struckInStep',
          number,
          this.names(group),
          [...digits].map(Number),
        ]);
      });
  }

  /**
   * Says why `digits` are gone from `cells`, although no digit on the board rules them out: by the steps that
   * struck them, or else by the notes. There is one cell, or one digit.
   */
  explainStruck(cells: number[], digits: number[]): Statement[] {
    const all = cells.flatMap((cell) => digits.map((value) => ({ cell, value })));
    const noted = all.filter(({ cell, value }) => !this.struckIn.has(`${cell} ${value}`));
    const reasons = this.citeSteps(all);
    if (noted.length > 0) {
      const lost = digits.filter((digit) => noted.some(({ value }) => value === digit));
      reasons.push(['notedOut', this.names([...new Set(noted.map(({ cell }) => cell))]), lost]);
    }
    return reasons;
  }
}
