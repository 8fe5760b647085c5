import type { Board, Grid } from './board';
import type { ErrorMarks, Fault, Finding, PlayRules, ShownFault } from './games/rules';
import type { History } from './history';

/** A mistake: a cell and its wrong value, or a cell and the true digit that its notes lacked. */
export type Mistake = readonly [cell: number, value: number];

type FaultsByCell = ReadonlyMap<number, readonly ShownFault[]>;

function faultsByCell<Kind>(findings: readonly Finding<Kind>[]): Map<number, Kind[]> {
  const faults = new Map<number, Kind[]>();
  for (const { fault, cells, marked = cells } of findings) {
    for (const cell of marked) {
      const known = faults.get(cell) ?? [];
      if (!known.includes(fault)) faults.set(cell, [...known, fault]);
    }
  }
  return faults;
}

function sameFaults(a: FaultsByCell, b: FaultsByCell): boolean {
  return a.size === b.size && [...a].every(([cell, faults]) => String(faults) === String(b.get(cell)));
}

/** Decides which errors the player sees, and which mistakes those errors show. */
export class ErrorMarker {
  marks: ErrorMarks = 'none';
  /** The cell last cycled. Its errors are hidden, since the player may be tapping through to another value. */
  cycling: number | null = null;
  /** What to draw, as of the last `update`. */
  shown: FaultsByCell = new Map();

  /** The mistakes shown so far in this attempt. */
  mistakes: readonly Mistake[] = [];

  private findings: Finding[] = [];
  /** The entries that are as they were at the last Check. */
  private checked: Grid = [];
  /** The cells in which the last Check missed the true digit, with their notes at the time. */
  private lostNotes: (readonly [cell: number, notes: number])[] = [];

  constructor(
    private readonly rules: PlayRules,
    private readonly givens: Grid,
    private readonly solution: Grid,
  ) {}

  /** What Check finds among the entries: in all of them `atOnce`, or else in those unchanged since the last Check. */
  faults(grid: Grid, atOnce: boolean): Map<number, Fault[]> {
    return faultsByCell(this.rules.faults(this.judged(grid, atOnce), this.solution));
  }

  check(board: Board): void {
    this.checked = board.grid;
    this.lostNotes = this.rules.lostNotes(board, this.solution).map((cell) => [cell, board.notes[cell]]);
  }

  /** Works out `shown` again. Call it after any change to the board or to this object. */
  update({ grid, notes }: Board): void {
    const { rules, marks, solution } = this;
    this.checked = this.checked.map((value, cell) => (value === grid[cell] ? value : null));
    this.lostNotes = this.lostNotes.filter(([cell, found]) => notes[cell] === found);
    const findings: Finding[] = this.lostNotes.map(([cell]) => ({ fault: 'lost-note', cells: [cell] }));
    if (marks === 'wrong' || this.checked.length > 0)
      findings.push(...rules.faults(this.judged(grid, marks === 'wrong'), solution));
    if (marks === 'rules') findings.push(...rules.brokenRules(this.judged(grid, true)));
    const shown = faultsByCell(findings);
    this.findings = findings;
    if (!sameFaults(shown, this.shown)) this.shown = shown;
  }

  /**
   * Adds what `shown` shows to `mistakes`, and says whether any was new. A broken rule is blamed on the wrong
   * entry that was made last among its cells, so one entry is one mistake however many rules it breaks. It is never
   * blamed on the cell `tappedThrough`.
   */
  count(history: History, tappedThrough: number | null): boolean {
    const { grid } = history.board;
    const known = this.mistakes;
    for (const { fault, cells } of this.findings) {
      const wrong = cells.filter((cell) => grid[cell] !== this.solution[cell]);
      const blamed = history
        .lastChanged(wrong)
        .filter((cell) => fault === 'wrong' || cell !== tappedThrough)
        .map((cell): Mistake => [cell, Number(grid[cell] ?? this.solution[cell])]);
      const isBlamed = ([cell, value]: Mistake): boolean =>
        blamed.some((mistake) => mistake[0] === cell && mistake[1] === value);
      if (blamed.length > 0 && !this.mistakes.some(isBlamed)) this.mistakes = [...this.mistakes, blamed[0]];
    }
    return this.mistakes !== known;
  }

  private judged(grid: Grid, atOnce: boolean): Grid {
    return grid.map((value, cell) => {
      if (cell === this.cycling) return null;
      return atOnce || value === this.checked[cell] ? value : this.givens[cell];
    });
  }
}
