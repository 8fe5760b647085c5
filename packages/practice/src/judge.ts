import { conflicts, isSolved, techniquesOf, type DeepStep } from '@puzzles/games';
import { LEVELS } from '@puzzles/grid';
import { findClue, type Clue, type Placement } from '@puzzles/hints/lazy';
import { advance, clueOf, eliminationsOf, includes, linksOf, moduleOf } from './diagram';
import { shortestFirst, solutionOf, stepsOf } from './diagram';
import type { Exercise } from './exercise';
import type { Diagram, Objection } from './game-module';
import { practiceTechniques, type PracticeTechnique } from './techniques';

/** What was decided about an answer, before it is put into words. `Feedback` describes the kinds. */
export interface Judgement {
  kind: 'right' | 'wrong' | 'other-technique' | 'unproven' | 'empty' | 'shown';
  entry?: Placement;
  clue?: Clue;
  objection?: Objection | null;
}

type Answer = readonly Placement[];

/** A what-if with more links than this is too long to help as an explanation. */
const LONGEST_EXPLAINED_CHAIN = 8;

/** What a clue concludes, in the form of an answer. */
export function answerOf({ place, eliminate }: Clue): Placement[] {
  return place.length > 0 ? place : eliminate;
}

/**
 * The clue for the answer that `showAnswer` gives: the first use of the technique, or the shortest what-if.
 */
export function answerClue(exercise: Exercise): Clue {
  return clueOf(exercise, shortestFirst(exercise, exercise.technique)[0]);
}

function conclusionOf(step: DeepStep): Placement[] {
  return [...step.place, ...eliminationsOf(step)];
}

/** The entries that do not follow from the technique, even with the simpler steps that it makes possible. */
function unprovenEntries(exercise: Exercise, answer: Answer): Answer {
  const eliminates = exercise.task === 'eliminate';
  const all = practiceTechniques(exercise.puzzle.game);
  const allowed = all.slice(0, all.indexOf(exercise.technique) + 1);
  let reached: Diagram = exercise;
  let left = answer;
  while (left.length > 0) {
    const steps = allowed.flatMap((id) => stepsOf(reached, id));
    const proved = steps.flatMap((step) => (eliminates ? eliminationsOf(step) : step.place));
    const accepted = left.filter((entry) => includes(proved, entry));
    if (accepted.length === 0) break;
    left = left.filter((entry) => !accepted.includes(entry));
    reached = eliminates ? advance(reached, [], accepted) : advance(reached, accepted);
  }
  return left;
}

/** The clue that proves most of a right answer. Among equals, one about the same line or region wins. */
function closestClue(exercise: Exercise, answer: Answer): Clue {
  const steps = shortestFirst(exercise, exercise.technique);
  const proved = steps.flatMap(conclusionOf);
  const direct = answer.filter((entry) => includes(proved, entry));
  const score = (clue: Clue): number =>
    direct.filter((entry) => includes(answerOf(clue), entry)).length +
    (direct.some(({ cell }) => clue.area.includes(cell)) ? 0.5 : 0);
  // Making a clue repeats the search, which is slow for a deep what-if, so steps that cannot win get none.
  const useful = steps.filter((step) => conclusionOf(step).some((entry) => includes(direct, entry)));
  return (useful.length > 0 ? useful : steps)
    .map((step) => clueOf(exercise, step))
    .reduce((best, clue) => (score(clue) > score(best) ? clue : best));
}

/** The techniques up to the exercise's level, simplest first. Those of a higher level are beyond the learner. */
function knownTechniques({ puzzle, technique }: Exercise): PracticeTechnique[] {
  const all = techniquesOf(puzzle.game);
  // The table has no row for the deep what-if, which comes after every level.
  const highest = LEVELS.indexOf(all.find(({ id }) => id === technique)?.level ?? 'expert');
  return all.filter(({ level }) => LEVELS.indexOf(level) <= highest).map(({ id }) => id);
}

/**
 * The clue of a step that passes a test: of the exercise's technique if possible, or else of the simplest that has one.
 * Only the exercise's own technique may suppose something, since another's chain would pass off the simple steps that
 * are still open as results of the supposition.
 */
function firstClue(exercise: Exercise, test: (step: DeepStep) => boolean): Clue | undefined {
  for (const id of new Set([exercise.technique, ...knownTechniques(exercise)])) {
    const found = shortestFirst(exercise, id).find(
      (step) => linksOf(step) <= LONGEST_EXPLAINED_CHAIN && test(step),
    );
    const clue = found && clueOf(exercise, found);
    if (clue && (id === exercise.technique || !clue.suppose)) return clue;
  }
}

function objectionTo(exercise: Exercise, entry: Placement): Objection | null {
  const { puzzle, technique } = exercise;
  return moduleOf(puzzle.game).objectionTo(entry, exercise, technique, stepsOf(exercise, technique));
}

/** Explains a false entry by a rule that it breaks, or else by a step that fills its cell differently. */
function judgeFalsePlacement(exercise: Exercise, entry: Placement, trueEntries: Answer): Judgement {
  const { puzzle } = exercise;
  const grid = advance(exercise, [...trueEntries, entry]).puzzle.givens;
  if (conflicts(puzzle, grid).length > 0) return { kind: 'wrong', entry, clue: findClue(puzzle, { grid }) };
  const disproof = firstClue(exercise, ({ place }) => place.some(({ cell }) => cell === entry.cell));
  if (disproof) return { kind: 'wrong', entry, clue: disproof };
  return { kind: 'wrong', entry, objection: objectionTo(exercise, entry) };
}

/** Accepts any answer that the technique proves, whole or in part, and otherwise finds the entry at fault. */
export function judgeAnswer(exercise: Exercise, answer: Answer): Judgement {
  if (answer.length === 0) return { kind: 'empty' };
  const unproven = unprovenEntries(exercise, answer);
  if (unproven.length === 0) return { kind: 'right', clue: closestClue(exercise, answer) };
  const eliminates = exercise.task === 'eliminate';
  // The learner has solved the whole board by other means. It takes no more moves, so the answer could not be
  // corrected and the intended one is shown.
  if (!eliminates && isSolved(exercise.puzzle, advance(exercise, answer).puzzle.givens))
    return { kind: 'shown', clue: answerClue(exercise) };

  // Placing a value is false if no solution has it, and eliminating it is false if one does.
  const isFalse = (entry: Placement): boolean =>
    (solutionOf(advance(exercise, [entry])) !== null) === eliminates;
  const wrong = unproven.find(isFalse);
  if (wrong && eliminates) return { kind: 'wrong', entry: wrong, objection: objectionTo(exercise, wrong) };
  if (wrong) {
    const trueEntries = answer.filter((entry) => !isFalse(entry));
    return judgeFalsePlacement(exercise, wrong, trueEntries);
  }
  const [entry] = unproven;
  const clue = firstClue(exercise, (step) => !('suppose' in step) && includes(conclusionOf(step), entry));
  return clue
    ? { kind: 'other-technique', entry, clue }
    : { kind: 'unproven', entry, objection: objectionTo(exercise, entry) };
}
