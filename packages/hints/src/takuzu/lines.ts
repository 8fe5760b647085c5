import { columnName } from '@puzzles/grid';
import type { Conflict, Line, Puzzle } from '@puzzles/takuzu-core';
import { nameSpan } from '../names';
import type { NamedLine, Statement } from '../wording';

/** The row that a cell is in. */
export function rowOf({ width }: Puzzle, cell: number): Line {
  return { direction: 'row', index: Math.floor(cell / width) };
}

/** The most pieces of one kind that a line may hold. */
export function shareOf({ width, height }: Puzzle, { direction }: Line): number {
  return Math.ceil((direction === 'row' ? width : height) / 2);
}

/** A line as people see it. */
export function nameLine({ direction, index }: Line): NamedLine {
  return { direction, name: direction === 'row' ? String(index + 1) : columnName(index) };
}

/** Says which rule an entry, real or supposed, has broken. */
export function brokenRuleStatement(puzzle: Puzzle, conflict: Conflict): Statement {
  switch (conflict.rule) {
    case 'triple':
      return ['threeTogether', nameSpan(puzzle, conflict.cells), conflict.kind];
    case 'count':
      return ['tooMany', nameLine(conflict.line), conflict.kind, shareOf(puzzle, conflict.line)];
    case 'twin-lines':
      return ['sameLines', [...conflict.lines].sort((a, b) => a.index - b.index).map(nameLine)];
  }
}
