// Makes puzzles by their stars: it drafts puzzles of the stars' level, and keeps the first that can be fitted.
import type { Level, Stars } from '@puzzles/grid';
import {
  budgetFactor,
  fitToStars,
  fitWithPromisedSteps,
  LARGE_BOARD_CELLS,
  keptInVariation,
  levelBelow,
  levelOfStars,
} from '@puzzles/grid/internal';
import type { Move, Random } from '@puzzles/grid/internal';
import { Bitboard } from '../bitboard';
import { Deducer } from '../deduce';
import { AT_A_GLANCE, movesOn, STAR_BORDERS } from '../rating/moves';
import type { Step, Technique } from '../step';
import { stepsOf } from '../steps/find';
import { techniquesUpTo } from '../techniques';
import { Completions } from '../techniques/completions';
import { giveClues, isOpen, startFrom } from './clues';
import { drafts, type Draft, type BoardSpec } from './search';
import { spreadGivens } from './spread';

/**
 * The search gives up after `BUDGET / cells` drafts, but never before `FEWEST_TRIES`. A small board may have no
 * such puzzle at all, so there it gives up sooner.
 */
const BUDGET = 2_000_000;
const SMALL_BUDGET = 200_000;
const FEWEST_TRIES = 2000;
/** How many drafts are dropped before the next ones are varied. */
const FAILURES_BEFORE_VARYING = 3;
/** A draft is varied until this many tries in a row bring it no closer.  */
const VARIATIONS = 30;
/** The score of a draft that fits, which is above that of any other. */
const FITS = Infinity;

function stepsBy(board: Bitboard, ids: readonly Technique[]): Step[] {
  const completions = new Completions(board);
  return ids.flatMap((id) => stepsOf(board, completions, id));
}

/** Takes some steps, and tells whether there were any. */
function take(board: Bitboard, { solution }: Draft, steps: readonly Step[]): boolean {
  giveClues(
    board,
    solution,
    steps.flatMap(({ place }) => place.map(({ cell }) => cell)),
  );
  return steps.length > 0;
}

/** Adds random clues wherever nothing is seen at a glance, so that such steps finish the board. */
function addCluesForOneStar(board: Bitboard, draft: Draft, random: Random): void {
  startFrom(board, draft);
  for (const clue of draft.chooser.shuffled(random)) {
    if (!isOpen(board, clue) || draft.clues.includes(clue)) continue;
    while (take(board, draft, stepsBy(board, AT_A_GLANCE)));
    if (!isOpen(board, clue)) continue;
    const pair = draft.chooser.pairs.withPartners([clue]);
    draft.clues.push(...pair);
    giveClues(board, draft.solution, pair);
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

/** Adds givens until the draft has exactly these stars. Gives `FITS`, or a score that is higher the closer it came. */
function fit(deducer: Deducer, draft: Draft, stars: Stars): number {
  const { board } = deducer;
  const cells = board.cells.length;
  const level = levelOfStars(stars);
  if (level !== 'easy' && !needsLevel(deducer, draft, level)) return 0;

  const solve = (): Iterable<Move> =>
    movesOn(startFrom(board, draft), { deep: true, solution: draft.solution, lightOnly: true });
  const { fits, effort } = fitWithPromisedSteps(stars, cells, {
    fit: () => fitToStars({ stars, cells, borders: STAR_BORDERS }, draft.clues, solve, draft.chooser.pairs),
    needsSecondHardStep: () => needsSecondHardStep(deducer, draft),
    fewestExpertSteps,
  });
  return fits && draft.chooser.needsItsSigns(draft.clues) ? FITS : effort;
}

/** A draft of the same solution that keeps most of the clues. */
function vary(board: Bitboard, { solution, clues, chooser }: Draft, random: Random): Draft {
  const others = chooser.choose(random, keptInVariation(clues, chooser.pairs, random));
  spreadGivens(board, others, random, chooser.pairs);
  return { solution, clues: others, chooser };
}

/** A puzzle of exactly these stars, or `null`. */
export function searchByStars(spec: BoardSpec, stars: Stars, random: Random): Draft | null {
  const deducer = new Deducer(new Bitboard(spec));
  const level = levelOfStars(stars);
  const cells = spec.width * spec.height;
  const isSmall = cells < LARGE_BOARD_CELLS;
  let tries =
    budgetFactor(cells, spec.symmetry) * Math.max(FEWEST_TRIES, (isSmall ? SMALL_BUDGET : BUDGET) / cells);
  let failures = 0;
  for (let best of drafts(deducer, level, spec, random, tries)) {
    if (stars === 1) addCluesForOneStar(deducer.board, best, random);
    let score = fit(deducer, best, stars);
    // Where such puzzles are rare, as on odd sizes, varying one that came close finds them sooner.
    const varies = score > 0 && stars > 1 && ++failures > FAILURES_BEFORE_VARYING && !isSmall;
    for (let left = varies ? VARIATIONS : 0; left > 0 && score !== FITS; left--, tries--) {
      const draft = vary(deducer.board, best, random);
      const found = fit(deducer, draft, stars);
      if (found > score) left = VARIATIONS;
      if (found >= score) [best, score] = [draft, found];
    }
    if (score === FITS) return best;
    if (--tries < 0) break;
  }
  return null;
}
