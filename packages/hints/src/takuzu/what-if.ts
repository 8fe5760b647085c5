import { cellName } from '@puzzles/grid';
import { cellsOfLine } from '@puzzles/grid/internal';
import type { DeepWhatIfStep, Grid, Link, Piece, Placement, Puzzle, WhatIfStep } from '@puzzles/takuzu-core';
import { cellsOf, makeClueInParts, type Clue } from '../clue';
import { nameCells } from '../names';
import { opposite, type Statement } from '../wording';
import { argueCompletion, argueTwinLines, argueUnfinishable, type Argument } from './finish-line';
import { nameLine, rowOf, shareOf, brokenRuleStatement } from './lines';

type ChainStep = DeepWhatIfStep['chain'][number];

/** A what-if's links as steps. Links that follow each other for the very same reason share one. */
function stepsOfLinks(chain: readonly Link[]): ChainStep[] {
  const cause = ({ technique, line, cells }: Link): string => [technique, line.direction, cells].join();
  const steps: ChainStep[] = [];
  chain.forEach((link, index) => {
    const { technique, line, cells, cell, value } = link;
    if (index === 0 || cause(chain[index - 1]) !== cause(link)) {
      steps.push({ technique, line, cells, kind: opposite(value), place: [] });
    }
    steps[steps.length - 1].place.push({ cell, value });
  });
  return steps;
}

/** Why some of the pieces `place` of a step follow, on the grid that the chain has reached. */
function argueLink(puzzle: Puzzle, grid: Grid, step: ChainStep, place: Placement[]): Argument {
  if (step.technique === 'twin-lines') return argueTwinLines(puzzle, grid, { ...step, place });
  const { line, kind } = step;
  const share = shareOf(puzzle, line);
  if ('room' in step) {
    const room = share - cellsOfLine(puzzle, line).filter((cell) => grid[cell] === kind).length;
    return argueCompletion(puzzle, grid, { ...step, room, place });
  }
  const forced = nameCells(puzzle, cellsOf(place));
  const reason: Statement =
    step.technique === 'count'
      ? ['shareForces', nameLine(line), kind, share, forced]
      : ['twoForce', nameCells(puzzle, step.cells), kind, forced];
  return { place, evidence: step.cells, reasons: [reason] };
}

/** Explains a what-if, deep or not, link by link, and names the rule that it breaks. */
export function whatIfClue(puzzle: Puzzle, start: Grid, step: WhatIfStep | DeepWhatIfStep): Clue {
  const { technique, place, suppose, deadEnd } = step;
  const tried = cellName(suppose.cell, puzzle.width);
  const grid: (Piece | null)[] = [...start];
  grid[suppose.cell] = suppose.value;
  const links: Argument[] = [];
  for (const link of step.technique === 'what-if' ? stepsOfLinks(step.chain) : step.chain) {
    // One argument may prove only some of a line's pieces.
    for (let rest = link.place; rest.length > 0; rest = rest.filter(({ cell }) => grid[cell] === null)) {
      const argument = argueLink(puzzle, grid, link, rest);
      for (const { cell, value } of argument.place) grid[cell] = value;
      links.push(argument);
    }
  }
  const chain = links.flatMap((link) => link.place);
  const row = rowOf(puzzle, suppose.cell);
  const broken =
    deadEnd.rule === 'unfinishable'
      ? argueUnfinishable(puzzle, grid, deadEnd)
      : [brokenRuleStatement(puzzle, deadEnd)];
  let made = 0;
  return makeClueInParts(
    {
      kind: 'step',
      technique,
      area: cellsOfLine(puzzle, row),
      evidence: [...cellsOf(chain), ...links.flatMap((link) => link.evidence), ...deadEnd.cells],
      place,
      suppose,
      chain,
      deadEnd: deadEnd.cells,
    },
    ['tryInLine', nameLine(row)],
    [
      { reasons: [['supposePiece', tried, suppose.value]], chain: 0, strikes: 0 },
      ...links.map(({ reasons, place }) => ({ reasons, chain: (made += place.length), strikes: 0 })),
      { reasons: [...broken, ['soPiece', tried, opposite(suppose.value)]], chain: chain.length, strikes: 0 },
    ],
  );
}
