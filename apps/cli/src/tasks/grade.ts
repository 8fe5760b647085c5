import { CORES, type Puzzle } from '../games';
import type { Outcome } from './outcome';
import { judge } from './verdict';

/** Find each puzzle's level. */
export interface GradeTask {
  name: 'grade';
  json: boolean;
}

/** Grades one puzzle. Only one without a level needs counting, since a level proves the solution unique. */
export function gradeOne(puzzle: Puzzle, { json }: GradeTask): Outcome {
  const level = CORES[puzzle.game].grade(puzzle);
  const fault = level === null ? judge(puzzle).fault : undefined;
  const text = json
    ? JSON.stringify({ puzzle, level, unique: !fault })
    : (level ?? (fault ? 'none' : 'beyond expert'));
  return { text, fault };
}
