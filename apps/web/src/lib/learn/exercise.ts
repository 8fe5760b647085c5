import type { Placement, Technique } from '@puzzles/hints/lazy';
import { boardOf, digitsOf, Session, type Board } from '@puzzles/play';
import { advance, positionOf, solutionOf, usesOf, type Diagram } from './diagram';

/** A diagram on which a learner uses one technique. The session's notes are the candidates that they strike. */
export class Exercise extends Session {
  /** Whether the technique strikes candidates rather than filling cells. */
  readonly strikes: boolean;

  constructor(
    readonly diagram: Diagram,
    readonly technique: Technique,
  ) {
    super({ puzzle: diagram.puzzle, solution: solutionOf(diagram) ?? [], level: null });
    this.strikes = usesOf(diagram, technique)[0].place.length === 0;
  }

  /** What the learner has placed or struck. */
  get answer(): Placement[] {
    const { grid, notes } = this.board;
    return grid.flatMap((value, cell) => {
      const placed = value === this.puzzle.givens[cell] || value === null ? [] : [value];
      return [...placed, ...digitsOf(notes[cell])].map((each) => ({ cell, value: each }));
    });
  }

  /** The diagram with some entries made, as the learner sees it. Singles are practised without notes. */
  boardWith(entries: readonly Placement[]): Board {
    const { grid, notes } = positionOf(advance(this.diagram, this.strikes ? [] : entries, []));
    return boardOf(this.strikes || this.technique === 'what-if' ? { grid, notes } : { grid });
  }

  override enter(value: number): void {
    if (!this.strikes) super.enter(value);
    else if (positionOf(this.diagram).notes[this.cursor].includes(value)) super.enter(value, true);
  }

  override toggleNotes(): void {
    // The technique decides what a digit does, so there is no mode to switch.
  }
}
