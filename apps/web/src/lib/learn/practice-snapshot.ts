// A practice page's state as plain data. SvelteKit keeps it in `sessionStorage`, for Back and a reload.
import type { Attempt } from '@puzzles/play';
import { decodeExercise, encodeExercise, ExerciseSession } from '@puzzles/practice';
import type { PracticeTechnique, GameName } from '@puzzles/practice';
import { unlessDamaged } from './unless-damaged';

/** What the learner has asked for since the last move: a verdict on the answer, or the answer itself. */
export type Submission = 'checked' | 'gave-up' | null;

interface PracticeState {
  session: ExerciseSession;
  submitted: Submission;
  hintAsked: boolean;
  givenAway: boolean;
}

export interface KeptPractice extends Omit<PracticeState, 'session'> {
  exercise: string;
  attempt: Attempt;
}

export function writePractice({ session, ...stage }: PracticeState): KeptPractice {
  return { exercise: encodeExercise(session.exercise), attempt: session.attempt, ...stage };
}

/** The state that `writePractice` wrote, or `null` if it is damaged or of another technique. */
export function readPractice(
  kept: unknown,
  game: GameName,
  technique: PracticeTechnique,
): PracticeState | null {
  // The packages check the exercise and the attempt, whatever their types are.
  const { exercise, attempt, submitted, hintAsked, givenAway } = (kept ?? {}) as KeptPractice;
  if (![null, 'checked', 'gave-up'].includes(submitted)) return null;
  if (typeof hintAsked !== 'boolean' || typeof givenAway !== 'boolean') return null;
  return unlessDamaged(() => {
    const session = new ExerciseSession(decodeExercise(exercise));
    if (session.puzzle.game !== game || session.exercise.technique !== technique) return null;
    session.restore(attempt);
    // This refuses an answer that could not have been entered.
    session.boardWith(session.answer);
    return { session, submitted, hintAsked, givenAway };
  });
}
