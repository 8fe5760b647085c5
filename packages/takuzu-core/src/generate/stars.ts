// Makes puzzles by their stars: it drafts puzzles of the stars' level, and keeps the first that can be fitted.
import type { Stars } from '@puzzles/grid';
import { fitToStars, levelBelow, levelOfStars, promisedSteps } from '@puzzles/grid/internal';
import type { Move, Random } from '@puzzles/grid/internal';
import { Bitboard, EMPTY } from '../bitboard';
import { Deducer } from '../deduce';
import { movesOn, SCALE } from '../rating/moves';
import type { Shape } from '../rules';
import type { Step, Technique } from '../step';
import { stepsOf } from '../steps/find';
import { techniquesUpTo } from '../techniques';
import { Completions } from '../techniques/completions';
import { giveCells } from './givens';
import { drafts, type Draft } from './search';

function startFrom(board: Bitboard, { solution, givens }: Draft): Bitboard {
  board.undoTo(0);
  giveCells(board, solution, givens);
  return board;
}

function stepsBy(board: Bitboard, ids: readonly Technique[]): Step[] {
  const completions = new Completions(board);
  return ids.flatMap((id) => stepsOf(board, completions, id));
}

/** Takes some steps, and tells whether there were any. */
function take(board: Bitboard, { solution }: Draft, steps: readonly Step[]): boolean {
  giveCells(
    board,
    solution,
    steps.flatMap(({ place }) => place.map(({ cell }) => cell)),
  );
  return steps.length > 0;
}

/** Adds random givens wherever pairs and gaps find nothing, so that those two finish the board. */
function giveForPairsAndGaps(board: Bitboard, draft: Draft, random: Random): void {
  for (const cell of random.shuffle(startFrom(board, draft).emptyCells())) {
    if (board.cells[cell] !== EMPTY) continue;
    while (take(board, draft, stepsBy(board, ['pair', 'gap'])));
    if (board.cells[cell] !== EMPTY) continue;
    draft.givens.push(cell);
    giveCells(board, draft.solution, [cell]);
  }
}

/** Whether no first hard step is enough to finish the board, so that any solve takes two. */
function needsSecondHardStep(deducer: Deducer, draft: Draft): boolean {
  const board = startFrom(deducer.board, draft);
  const medium = techniquesUpTo('medium');
  deducer.run(medium);
  const start = board.filledCount;
  return stepsBy(board, ['twin-lines', 'two-of-kind']).every((step) => {
    board.undoTo(start);
    take(board, draft, [step]);
    deducer.runLines(medium, start);
    return !board.isFull();
  });
}

/**
 * How many expert steps any solve takes at least. Its what-ifs are always the same, but between two of them
 * a lucky order may need line analysis just once.
 */
function fewestExpertSteps(moves: readonly Move[]): number {
  const expert = moves.filter(({ technique }) => technique === 'what-if' || technique === 'line-analysis');
  return expert.filter(
    ({ technique }, i) => technique === 'what-if' || expert[i - 1]?.technique !== technique,
  ).length;
}

/** A puzzle of exactly these stars, or `null`. */
export function searchByStars(shape: Shape, stars: Stars, random: Random): Draft | null {
  const board = new Bitboard(shape);
  const deducer = new Deducer(board);
  const cells = board.cells.length;
  const level = levelOfStars(stars);
  const promised = promisedSteps(stars, cells);
  for (const draft of drafts(deducer, level, random)) {
    if (stars === 1) giveForPairsAndGaps(board, draft, random);
    if (level !== 'easy') {
      // This is far quicker than rating, and turns down most drafts for the higher levels.
      startFrom(board, draft);
      deducer.run(techniquesUpTo(level ? levelBelow(level) : 'expert'));
      if (board.isFull()) continue;
    }
    const moves = fitToStars({ stars, cells, scale: SCALE }, draft.givens, () =>
      movesOn(startFrom(board, draft), true, draft.solution),
    );
    if (!moves || (stars === 6 && fewestExpertSteps(moves) < promised)) continue;
    if (stars !== 5 || promised === 1 || needsSecondHardStep(deducer, draft)) return draft;
  }
  return null;
}
