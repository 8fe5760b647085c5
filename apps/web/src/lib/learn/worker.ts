// Finding an exercise runs the generators, sometimes for seconds, so it is kept off the main thread.
import { serve } from '@puzzles/board/unstable-worker';
import { findExercise } from '@puzzles/practice';

const work = { findExercise };

export type PracticeWork = typeof work;

serve(work);
