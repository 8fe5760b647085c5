import { columnName } from '@puzzles/grid';
import type { Conflict, Line, Piece, Puzzle, Sign } from '@puzzles/takuzu-core';
import { shareOf as shareByLength } from '@puzzles/takuzu-core/internal';
import type { AnyPuzzle } from '../clue';
import { nameCells, nameSpan } from '../names';
import type { NamedLine, NamedSign, Statement } from '../wording';

/** The row that a cell is in. */
export function rowOf({ width }: Puzzle, cell: number): Line {
  return { direction: 'row', index: Math.floor(cell / width) };
}

/** The most pieces of `kind` that a line may hold. */
export function shareOf(puzzle: Puzzle, { direction }: Line, kind: Piece): number {
  return shareByLength(puzzle, direction === 'row' ? puzzle.width : puzzle.height, kind);
}

/** A sign as people see it. */
export function nameSign(
  puzzle: AnyPuzzle,
  { cells, same }: { cells: readonly number[]; same: boolean },
): NamedSign {
  return [same ? '=' : '×', nameCells(puzzle, cells)];
}

/** Says which signs the next sentence about a line takes for granted, if there are any. */
export function signsToObey(puzzle: AnyPuzzle, { line, signs }: { line: Line; signs?: Sign[] }): Statement[] {
  return signs ? [['mustKeep', nameLine(line), signs.map((sign) => nameSign(puzzle, sign))]] : [];
}

/** The sign that a conflict breaks, if it breaks one. */
export function brokenSigns(conflict: Conflict | undefined): Sign[] {
  return conflict?.rule === 'sign'
    ? [{ cells: [conflict.cells[0], conflict.cells[1]], same: conflict.same }]
    : [];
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
      return [
        'tooMany',
        nameLine(conflict.line),
        conflict.kind,
        shareOf(puzzle, conflict.line, conflict.kind),
      ];
    case 'twin-lines':
      return ['sameLines', [...conflict.lines].sort((a, b) => a.index - b.index).map(nameLine)];
    case 'sign':
      return ['breaksSign', nameSign(puzzle, conflict)];
  }
}
