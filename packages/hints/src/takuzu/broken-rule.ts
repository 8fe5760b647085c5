import type { Conflict, Puzzle } from '@puzzles/takuzu-core';
import { nameSpan } from '../names';
import type { Statement } from '../wording';
import { nameLine, shareOf } from './lines';

/** Says which rule an entry, real or supposed, has broken. */
export function tellBrokenRule(puzzle: Puzzle, conflict: Conflict): Statement {
  switch (conflict.rule) {
    case 'triple':
      return ['threeTogether', nameSpan(puzzle, conflict.cells), conflict.kind];
    case 'count':
      return ['tooMany', nameLine(conflict.line), conflict.kind, shareOf(puzzle, conflict.line)];
    case 'twin-lines':
      return ['sameLines', [...conflict.lines].sort((a, b) => a.index - b.index).map(nameLine)];
  }
}
