import { cellName, type GameName } from '@puzzles/grid';
import type { Clue, Technique } from '@puzzles/hints/lazy';
import type { Deal, Grid } from '@puzzles/play';
import { advance, cluesOf, readDiagram, solutionOf } from './diagram';

/** One guided move. */
export interface Stage {
  /** Which of the game's rules it teaches. */
  rule: number;
  clue: Clue;
}

/** The catalogues describe these very boards, stage by stage. */
const SCRIPTS: Record<GameName, { code: string; stages: [rule: number, Technique, cell: string][] }> = {
  takuzu: {
    code: 'T11DbslwRClbgrNvcY6',
    stages: [
      [0, 'pair', 'D4'],
      [0, 'gap', 'C4'],
      [1, 'count', 'F6'],
      [2, 'twin-lines', 'B4'],
    ],
  },
  suguru: {
    code: 'S12skt8f7689QFJ9BZhD7IBnJ',
    stages: [
      [0, 'hidden-single', 'E3'],
      [0, 'hidden-single', 'D5'],
      [1, 'hidden-single', 'B2'],
      [1, 'naked-single', 'E2'],
    ],
  },
};

/** A first game, and the guided moves that it opens with. */
export function firstGame(game: GameName): { deal: Deal; stages: Stage[] } {
  const start = readDiagram(SCRIPTS[game].code);
  const { puzzle } = start;
  let diagram = start;
  const stages = SCRIPTS[game].stages.map(([rule, technique, name]) => {
    const [clue] = cluesOf(diagram, technique).filter(({ focus }) =>
      focus.some((cell) => cellName(cell, puzzle.width) === name),
    );
    diagram = advance(diagram, clue.place, []);
    return { rule, clue };
  });
  return { deal: { puzzle, solution: solutionOf(start) ?? [], level: null }, stages };
}

/** How many stages, from the first, are done on this board. */
export function stagesDone(stages: readonly Stage[], grid: Grid): number {
  const open = stages.findIndex(({ clue }) => clue.place.some(({ cell, value }) => grid[cell] !== value));
  return open < 0 ? stages.length : open;
}
