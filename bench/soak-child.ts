// The process that `npm run soak` starts for each worker. It answers a batch of seeds with their failures.
import { isDeepStrictEqual } from 'node:util';
import { countSolutions, grade, rate } from '@puzzles/games';
import { answerQuestions } from './children';
import { SOAKED, type Combination } from './combinations';

/** Seeds `first` up to, but not including, `end` of one of the site's combinations. */
export interface Batch {
  combination: number;
  first: number;
  end: number;
}

function faultOf({ generate, level, stars }: Combination, seed: number): string | null {
  try {
    const { puzzle, solution } = generate(seed);
    const { count, gaveUp, solutions } = countSolutions(puzzle);
    if (gaveUp) return 'the counter gave up';
    if (count !== 1) return count === 0 ? 'no solution' : 'several solutions';
    if (!isDeepStrictEqual(solutions[0], solution)) return 'the counter found another solution';
    if (puzzle.game === 'takuzu' && puzzle.signs && countSolutions({ ...puzzle, signs: [] }).count === 1)
      return 'proper without its signs';
    const graded = grade(puzzle);
    if (graded !== level) return `graded ${graded}`;
    const rated = stars && rate(puzzle)?.stars;
    return rated === stars ? null : `rated ${rated} stars`;
  } catch (error) {
    return String(error);
  }
}

answerQuestions(({ combination, first, end }: Batch): string[] => {
  const failures: string[] = [];
  for (let seed = first; seed < end; seed++) {
    const fault = faultOf(SOAKED[combination], seed);
    if (fault !== null) failures.push(`${SOAKED[combination].name}, seed ${seed}: ${fault}`);
  }
  return failures;
});
