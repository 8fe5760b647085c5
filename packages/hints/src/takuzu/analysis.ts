import { cellName } from '@puzzles/grid';
import type { Sign } from '@puzzles/takuzu-core';
import type { AnalysisStatements } from '../game-modules';
import { nameSpan } from '../names';
import { nameLine, nameSign, shareOf } from './lines';

/** Words what is wrong with a Takuzu. */
export const takuzuStatements: AnalysisStatements<'takuzu'> = {
  conflict(puzzle, conflict) {
    switch (conflict.rule) {
      case 'triple':
        return ['runTooLong', nameSpan(puzzle, conflict.cells), conflict.kind];
      case 'count':
        return [
          'lineOverfull',
          nameLine(conflict.line),
          conflict.kind,
          shareOf(puzzle, conflict.line, conflict.kind),
        ];
      case 'twin-lines':
        return ['linesEqual', conflict.lines.map(nameLine)];
      case 'sign':
        return ['signBroken', nameSign(puzzle, conflict)];
    }
  },
  repair(before, { change, cells, puzzle }) {
    if (change === 'sign') {
      const [old, next] = [before, puzzle].map(({ signs }) =>
        signs?.find((sign) => sign.cells.join() === cells.join()),
      );
      return next
        ? ['repairSign', nameSign(puzzle, next)]
        : ['repairRemoveSign', nameSign(puzzle, old as Sign)];
    }
    if (change !== 'rule')
      return ['repairPiece', cellName(cells[0], puzzle.width), puzzle.givens[cells[0]] === 1 ? 1 : 0];
    if (puzzle.distinctLines === before.distinctLines)
      return [puzzle.extraDisc ? 'repairExtraDisc' : 'repairEitherExtra'];
    return [puzzle.distinctLines ? 'repairForbidEqual' : 'repairAllowEqual'];
  },
  compare: ({ signs }) => [signs?.length ? 'compareGivensAndSigns' : 'compareGivens'],
};
