import { RULE_COMMENTS } from '@puzzles/grid/internal';
import type { Puzzle } from '../../puzzle';
import { looksStacked } from './drawn';

/** The lines of a grid with signs: its rows, and between each two a line for the signs that join them. */
export function signedLines({ width, height, givens, signs = [] }: Puzzle): string[] {
  const marks = new Map(signs.map(({ cells, same }) => [cells.join(), same ? '=' : 'x']));
  const markAt = (cell: number, next: number): string => marks.get(`${cell},${next}`) ?? ' ';
  const lines = Array.from({ length: height }, (_, row) => {
    const cells = Array.from({ length: width }, (_, column) => row * width + column);
    return [
      cells.map((cell) => `${givens[cell] ?? '.'} ${markAt(cell, cell + 1)} `).join(''),
      cells.map((cell) => markAt(cell, cell + width)).join('   '),
    ].map((line) => line.trimEnd());
  });
  // Whole columns or whole lines of x, and no other sign, would also make a plain grid with x for a cell.
  const inRows = signs.filter(({ cells }) => cells[1] - cells[0] === 1).length;
  const fillsLines =
    inRows === 0
      ? lines.every(([, below]) => [0, width].includes(below.replaceAll(' ', '').length))
      : inRows === signs.length && inRows === (width - 1) * height;
  const looksPlain = fillsLines && !signs.some(({ same }) => same);
  return [
    ...(looksPlain ? [`# ${RULE_COMMENTS.crossIsSign}`] : []),
    ...(looksStacked(width, height) ? [`${width}x${height}`] : []),
    ...lines.flat().slice(0, -1),
  ];
}
