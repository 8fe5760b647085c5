import { cellName } from '@puzzles/grid';
import type { AnalysisStatements } from '../game-modules';
import { nameSpan } from '../names';
import { nameLine, shareOf } from './lines';

/** Words what is wrong with a Takuzu. */
export const takuzuStatements: AnalysisStatements<'takuzu'> = {
  conflict(puzzle, conflict) {
    switch (conflict.rule) {
      case 'triple':
        return ['runTooLong', nameSpan(puzzle, conflict.cells), conflict.kind];
      case 'count':
        return ['lineOverfull', nameLine(conflict.line), conflict.kind, shareOf(puzzle, conflict.line)];
      case 'twin-lines':
        return ['linesEqual', conflict.lines.map(nameLine)];
    }
  },
  repair(_before, { change, cells: [cell], puzzle }) {
    if (change === 'rule') return [puzzle.distinctLines ? 'repairForbidEqual' : 'repairAllowEqual'];
    return ['repairPiece', cellName(cell, puzzle.width), puzzle.givens[cell] === 1 ? 1 : 0];
  },
  compare: ['compareGivens'],
};
