// Makes puzzles by their stars: it drafts puzzles of the stars' level, and keeps the first that can be fitted.
import type { Stars } from '@puzzles/grid';
import { fitToStars, levelBelow, levelOfStars, promisedSteps } from '@puzzles/grid/internal';
import type { Move, Random } from '@puzzles/grid/internal';
import { Bitboard } from '../bitboard';
import { movesOn, SCALE } from '../rating/moves';
import { applyStep, stepsOf } from '../steps/find';
import { techniquesUpTo } from '../techniques';
import { requirementsFor, type Requirements } from './difficulty';
import { drafts, type Draft, type Shape } from './search';
import { findStuckPoints } from './stuck-points';

/**
 * For each number of stars, the share of cells that are given, with classic and with larger regions, and how
 * many givens of an 8×8 are taken away although only the level's own techniques lead to them.
 */
const FIGURES: Record<Stars, { share: number; largerShare: number; proofs: number }> = {
  1: { share: 0.4, largerShare: 0.45, proofs: 0 },
  2: { share: 0.27, largerShare: 0.33, proofs: 0 },
  3: { share: 0.26, largerShare: 0.33, proofs: 2 },
  4: { share: 0.2, largerShare: 0.28, proofs: 8 },
  5: { share: 0.18, largerShare: 0.26, proofs: 8 },
  6: { share: 0.15, largerShare: 0.24, proofs: 8 },
  7: { share: 0.15, largerShare: 0.22, proofs: 2 },
};

function requirementsOf({ width, height, largerRegions }: Shape, stars: Stars): Requirements {
  const cells = width * height;
  const level = levelOfStars(stars);
  const { share, largerShare, proofs } = FIGURES[stars];
  const fewest = stars <= 2 ? 0 : promisedSteps(stars, cells);
  return {
    ...requirementsFor(level ?? 'expert', cells, largerRegions),
    deep: level === null,
    fewest,
    most: level === null ? proofs : 2 * Math.ceil((proofs * cells) / 64) - fewest,
    givens: Math.round((largerRegions ? largerShare : share) * cells),
  };
}

/** Calls `test` while the draft's board holds its givens and all that the techniques of `level` find. */
function afterDeducing(
  { deducer, layout, givens }: Draft,
  level: Parameters<typeof techniquesUpTo>[0],
  test: (board: Bitboard) => boolean,
): boolean {
  deducer.board.checkpoint();
  deducer.give(givens, layout.solution, techniquesUpTo(level).eliminations);
  deducer.finishes(techniquesUpTo(level));
  const answer = test(deducer.board);
  deducer.board.rollBack();
  return answer;
}

/** Whether no first hard step is enough to finish the board, so that any solve takes two. */
function needsSecondHardStep(draft: Draft): boolean {
  return afterDeducing(draft, 'medium', (board) =>
    [...stepsOf(board, 'touching-pair'), ...stepsOf(board, 'touching-triple')].every((step) => {
      board.checkpoint();
      applyStep(board, step);
      const finished = draft.deducer.finishes(techniquesUpTo('medium'));
      board.rollBack();
      return !finished;
    }),
  );
}

/** A puzzle of exactly these stars, or `null`. */
export function searchByStars(shape: Shape, stars: Stars, random: Random): Draft | null {
  const cells = shape.width * shape.height;
  const level = levelOfStars(stars);
  const promised = promisedSteps(stars, cells);
  for (const draft of drafts(shape, requirementsOf(shape, stars), random)) {
    const { layout, givens } = draft;
    const hasHardSteps = (): boolean => stars !== 5 || promised === 1 || needsSecondHardStep(draft);
    // These are far quicker than rating, and turn down most drafts for the higher levels.
    if (
      level !== 'easy' &&
      afterDeducing(draft, level ? levelBelow(level) : 'expert', (board) => board.isFull())
    )
      continue;
    if (!hasHardSteps()) continue;
    if (stars === 6 && findStuckPoints(draft.deducer, layout.solution, givens, 'expert').length < promised)
      continue;
    const moves = fitToStars({ stars, cells, scale: SCALE }, givens, (): Iterable<Move> => {
      const board = new Bitboard(layout);
      for (const cell of givens) board.place(cell, layout.solution[cell]);
      return movesOn(board, true, layout.solution);
    });
    if (!moves || !hasHardSteps()) continue;
    if (stars !== 6 || moves.filter(({ technique }) => technique === 'what-if').length >= promised)
      return draft;
  }
  return null;
}
