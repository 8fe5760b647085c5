// Makes puzzles by their stars: it drafts puzzles of the stars' level, and keeps the first that can be fitted.
import type { Level, Stars } from '@puzzles/grid';
import {
  fitToStars,
  fitWithPromisedSteps,
  keptInVariation,
  levelBelow,
  levelOfStars,
  promisedSteps,
  effortScale,
} from '@puzzles/grid/internal';
import type { Fitted, Move, Random } from '@puzzles/grid/internal';
import { Bitboard } from '../bitboard';
import { movesOn, STAR_BORDERS } from '../rating/moves';
import { applyStep, stepsOf } from '../steps/find';
import { techniquesUpTo } from '../techniques';
import { requirementsFor, type Requirements } from './difficulty';
import { drafts, type Draft, type BoardSpec } from './search';
import { spreadGivens } from './spread';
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

/** How often a draft is varied before the next is drawn. */
const VARIATIONS = 30;

/** The requirements for a draft that is to be fitted to these stars. */
export function requirementsOf({ width, height, largerRegions }: BoardSpec, stars: Stars): Requirements {
  const cells = width * height;
  const level = levelOfStars(stars);
  const { share, largerShare, proofs } = FIGURES[stars];
  const fewest = stars <= 2 ? 0 : 1;
  return {
    ...requirementsFor(level ?? 'expert', cells, largerRegions),
    deep: level === null,
    fewest,
    most: level === null ? proofs : 2 * Math.ceil((proofs * effortScale(cells)) / effortScale(64)) - fewest,
    givens: Math.round((largerRegions ? largerShare : share) * cells),
  };
}

/** Calls `test` while the draft's board holds its givens and all that the techniques of `level` find. */
function afterDeducing(
  { deducer, layout, givens }: Draft,
  level: Level,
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

/**
 * Few drafts have three what-ifs, so one that comes close is varied: a few givens go, and others are chosen.
 * Tells whether the draft's givens then need as many as `wanted`.
 */
function varyForWhatIfs(draft: Draft, wanted: number, requirements: Requirements, random: Random): boolean {
  const { deducer, chooser, layout } = draft;
  const { solution } = layout;
  const { pairs } = chooser;
  const whatIfs = (givens: number[]): number => findStuckPoints(deducer, solution, givens, 'expert').length;
  let most = whatIfs(draft.givens);
  for (let left = VARIATIONS; most === wanted - 1 && left > 0; left--) {
    const givens = chooser.choose(random, keptInVariation(draft.givens, pairs, random));
    spreadGivens(deducer, { solution, givens, proofCells: chooser.proofCells, pairs }, requirements, random);
    const found = whatIfs(givens);
    if (found >= most) [most, draft.givens] = [found, givens];
  }
  return most >= wanted;
}

/** Adds givens until the draft has at most these stars. */
export function fitDraft({ layout, givens, chooser }: Draft, stars: Stars): Fitted {
  const { solution } = layout;
  const solve = (): Iterable<Move> => {
    const board = new Bitboard(layout);
    for (const cell of givens) board.place(cell, solution[cell]);
    return movesOn(board, { deep: true, solution, lightOnly: true });
  };
  return fitToStars({ stars, cells: solution.length, borders: STAR_BORDERS }, givens, solve, chooser.pairs);
}

/** Adds givens until the draft has exactly these stars, and tells whether it then has its promised steps. */
function fit(draft: Draft, stars: Stars): boolean {
  return fitWithPromisedSteps(stars, draft.layout.solution.length, {
    fit: () => fitDraft(draft, stars),
    needsSecondHardStep: () => needsSecondHardStep(draft),
    fewestExpertSteps: (moves) => moves.filter(({ technique }) => technique === 'what-if').length,
  }).fits;
}

/** A puzzle of exactly these stars, or `null`. */
export function searchByStars(spec: BoardSpec, stars: Stars, random: Random): Draft | null {
  const level = levelOfStars(stars);
  const requirements = requirementsOf(spec, stars);
  const promised = promisedSteps(stars, spec.width * spec.height);
  for (const draft of drafts(spec, requirements, random)) {
    if (stars === 6 && !varyForWhatIfs(draft, promised, requirements, random)) continue;
    // This is far quicker than rating, and turns down most drafts for the higher levels.
    const below = level ? levelBelow(level) : 'expert';
    if (level !== 'easy' && afterDeducing(draft, below, (board) => board.isFull())) continue;
    if (fit(draft, stars)) return draft;
  }
  return null;
}
