// Makes puzzles by their stars: it drafts puzzles of the stars' level, and keeps the first that can be fitted.
import type { Level, Stars } from '@puzzles/grid';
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
import { spreadGivens } from './spread';

/** How often a hard draft is varied before the next is drawn, and how many of its givens go each time. */
const VARIATIONS = 30;
const GIVENS_VARIED = 2;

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

/** Whether the techniques of the level below leave the draft unfinished. This is far quicker than rating it. */
function needsLevel(deducer: Deducer, draft: Draft, level: Level | null): boolean {
  const board = startFrom(deducer.board, draft);
  deducer.run(techniquesUpTo(level ? levelBelow(level) : 'expert'));
  return !board.isFull();
}

/** Adds givens until the draft has exactly these stars, and tells whether it then keeps their promises. */
function fit(deducer: Deducer, draft: Draft, stars: Stars): boolean {
  const { board } = deducer;
  const cells = board.cells.length;
  const promised = promisedSteps(stars, cells);
  const hasHardSteps = (): boolean => stars !== 5 || promised === 1 || needsSecondHardStep(deducer, draft);
  const solve = (): Iterable<Move> =>
    movesOn(startFrom(board, draft), { deep: true, solution: draft.solution, lightOnly: true });
  const moves = hasHardSteps() && fitToStars({ stars, cells, scale: SCALE }, draft.givens, solve);
  return !!moves && hasHardSteps() && (stars !== 6 || fewestExpertSteps(moves) >= promised);
}

/** A draft of the same solution that keeps most of the givens. */
function vary(board: Bitboard, { solution, givens, chooser }: Draft, random: Random): Draft {
  const others = chooser.choose(random, random.shuffle([...givens]).slice(GIVENS_VARIED));
  spreadGivens(board, others, random);
  return { solution, givens: others, chooser };
}

/** A puzzle of exactly these stars, or `null`. */
export function searchByStars(shape: Shape, stars: Stars, random: Random): Draft | null {
  const deducer = new Deducer(new Bitboard(shape));
  const level = levelOfStars(stars);
  for (const first of drafts(deducer, level, random)) {
    if (stars === 1) giveForPairsAndGaps(deducer.board, first, random);
    // Where drafts of the level are rare, varying one finds the next sooner than starting again does.
    const variations = stars === 5 && deducer.board.cells.length >= 64 ? VARIATIONS : 0;
    for (let base = first, draft = first, left = variations; left >= 0; left--) {
      if (level === 'easy' || needsLevel(deducer, draft, level)) {
        base = draft;
        if (fit(deducer, draft, stars)) return draft;
      } else if (draft === first) break;
      if (left > 0) draft = vary(deducer.board, base, random);
    }
  }
  return null;
}
