import { cellName } from '@puzzles/grid';
import { cellsOfLine } from '@puzzles/grid/internal';
import type { Link, Puzzle, WhatIfStep } from '@puzzles/takuzu-core';
import { cellsOf, makeClue, type Clue } from '../clue';
import { nameCells } from '../names';
import { opposite, type Statement } from '../wording';
import { nameLine, rowOf, shareOf, brokenRuleStatement } from './lines';

/** Links that follow each other for the very same reason share a sentence. */
function groupByCause(chain: readonly Link[]): Link[][] {
  const cause = ({ technique, line, cells }: Link): string => [technique, line.direction, cells].join();
  const groups: Link[][] = [];
  for (const link of chain) {
    const last = groups.at(-1);
    if (last && cause(last[0]) === cause(link)) last.push(link);
    else groups.push([link]);
  }
  return groups;
}

function linksStatement(puzzle: Puzzle, links: Link[]): Statement {
  const [{ technique, line, cells, value }] = links;
  const forced = nameCells(puzzle, cellsOf(links));
  return technique === 'count'
    ? ['shareForces', nameLine(line), opposite(value), shareOf(puzzle, line), forced]
    : ['twoForce', nameCells(puzzle, cells), opposite(value), forced];
}

/** Explains a what-if link by link, and names the rule that it breaks. */
export function whatIfClue(puzzle: Puzzle, { technique, place, suppose, chain, deadEnd }: WhatIfStep): Clue {
  const row = rowOf(puzzle, suppose.cell);
  const tried = cellName(suppose.cell, puzzle.width);
  return makeClue(
    {
      kind: 'step',
      technique,
      area: cellsOfLine(puzzle, row),
      evidence: [...chain.flatMap(({ cell, cells }) => [cell, ...cells]), ...deadEnd.cells],
      place,
      suppose,
      chain,
      deadEnd: deadEnd.cells,
    },
    ['tryInLine', nameLine(row)],
    [
      ['supposePiece', tried, suppose.value],
      ...groupByCause(chain).map((links) => linksStatement(puzzle, links)),
      brokenRuleStatement(puzzle, deadEnd),
      ['soPiece', tried, opposite(suppose.value)],
    ],
  );
}
