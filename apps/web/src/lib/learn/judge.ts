import { findClue, type AnyStep, type Clue, type Placement, type Technique } from '@puzzles/hints/lazy';
import { CORES, techniquesOf } from './cores';
import { advance, cluesOf, includes, solutionOf, strikesOf, usesOf, type Diagram } from './diagram';
import type { Exercise } from './exercise';
import { objectionTo, type Objection } from './objection';

/** What to tell a learner. */
export interface Verdict {
  /**
   * `wrong` is an entry that is false, or the striking of a digit that may be true.
   * `otherTechnique` and `unproven` are true, but do not follow by the technique being practised.
   */
  kind: 'right' | 'shown' | 'nothing' | 'wrong' | 'otherTechnique' | 'unproven';
  /** The part of the answer that is at fault. */
  entry?: Placement;
  clue?: Clue;
  objection?: Objection | null;
}

/** A longer what-if would be more of a lecture than an answer. */
const LONGEST_CHAIN = 8;

const concluded = (use: AnyStep): Placement[] => [...use.place, ...strikesOf(use)];
const argued = ({ place, eliminate }: Clue): Placement[] => (place.length > 0 ? place : eliminate);

/** The entries that do not follow from the technique, even by way of the simpler steps that it opens up. */
function unsupported({ diagram, technique, strikes, answer }: Exercise): Placement[] {
  const all = techniquesOf(diagram.puzzle.game);
  const allowed = all.slice(0, all.indexOf(technique) + 1);
  let [reached, left] = [diagram, answer];
  for (;;) {
    const uses = allowed.flatMap((id) => usesOf(reached, id));
    const proved = uses.flatMap((use) => (strikes ? strikesOf(use) : use.place));
    const accepted = left.filter((entry) => includes(proved, entry));
    if (accepted.length === 0) return left;
    left = left.filter((entry) => !accepted.includes(entry));
    reached = strikes ? advance(reached, [], accepted) : advance(reached, accepted, []);
  }
}

/** The clue that is about most of the answer, or else about its line. */
function clueFor({ diagram, technique, answer }: Exercise): Clue {
  const uses = usesOf(diagram, technique).flatMap(concluded);
  const direct = answer.filter((entry) => includes(uses, entry));
  const fit = (clue: Clue): number =>
    direct.filter((entry) => includes(argued(clue), entry)).length +
    (direct.some(({ cell }) => clue.area.includes(cell)) ? 0.5 : 0);
  return cluesOf(diagram, technique).reduce((best, clue) => (fit(clue) > fit(best) ? clue : best));
}

/** A clue that passes a test: of this technique if possible, or else of the simplest that has one. */
function clueThat(diagram: Diagram, technique: Technique, test: (clue: Clue) => boolean): Clue | undefined {
  for (const id of new Set([technique, ...techniquesOf(diagram.puzzle.game)])) {
    const found = cluesOf(diagram, id).find((clue) => clue.chain.length <= LONGEST_CHAIN && test(clue));
    if (found) return found;
  }
}

function isPossible(diagram: Diagram, entry: Placement): boolean {
  return solutionOf(advance(diagram, [entry], [])) !== undefined;
}

function wrongEntry({ diagram, technique }: Exercise, entry: Placement, standing: Placement[]): Verdict {
  const { puzzle } = diagram;
  const grid = advance(diagram, [...standing, entry], []).puzzle.givens;
  const mistake = findClue(puzzle, { grid });
  if (CORES[puzzle.game].breaksRule(puzzle, grid)) return { kind: 'wrong', entry, clue: mistake };
  const disproof = clueThat(diagram, technique, ({ place }) => place.some(({ cell }) => cell === entry.cell));
  if (disproof) return { kind: 'wrong', entry, clue: disproof };
  return { kind: 'wrong', entry, clue: mistake, objection: objectionTo(diagram, technique, entry) };
}

/** Accepts any answer that the technique proves, whole or in part, and otherwise finds out what is amiss. */
export function judge(exercise: Exercise): Verdict {
  const { diagram, technique, strikes, answer } = exercise;
  if (answer.length === 0) return { kind: 'nothing' };
  const stray = unsupported(exercise);
  if (stray.length === 0) return { kind: 'right', clue: clueFor(exercise) };
  // A solved board takes no more moves, so the answer cannot be mended.
  if (exercise.solved) return reveal(exercise);

  const isFalse = (entry: Placement): boolean => isPossible(diagram, entry) === strikes;
  const wrong = stray.find(isFalse);
  if (wrong && !strikes)
    return wrongEntry(
      exercise,
      wrong,
      answer.filter((entry) => !isFalse(entry)),
    );
  const entry = wrong ?? stray[0];
  const objection = objectionTo(diagram, technique, entry);
  if (wrong) return { kind: 'wrong', entry, objection };
  const clue = clueThat(diagram, technique, (each) => !each.suppose && includes(argued(each), entry));
  return clue ? { kind: 'otherTechnique', entry, clue } : { kind: 'unproven', entry, objection };
}

/** The answer, for a learner who asks for it. */
export function reveal({ diagram, technique }: Exercise): Verdict {
  return { kind: 'shown', clue: cluesOf(diagram, technique)[0] };
}
