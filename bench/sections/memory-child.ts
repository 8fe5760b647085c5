// The process that the memory section measures. It generates puzzles up to a count, and reports its memory.
import { LEVELS } from '@puzzles/grid';
import { answerQuestions } from '../children';
import { suguruOf, takuzuOf } from '../combinations';

/** A process's memory, in MB. */
export interface Memory {
  resident: number;
  peak: number;
}

// Small boards, so that 100,000 take seconds; every level, so that every technique runs.
const MIX = LEVELS.flatMap((level) => [takuzuOf(8, level), suguruOf(6, level)]);
let made = 0;

answerQuestions((upTo: number): Memory => {
  for (; made < upTo; made++) MIX[made % MIX.length].generate(made);
  return { resident: process.memoryUsage.rss() / 1e6, peak: (process.resourceUsage().maxRSS * 1024) / 1e6 };
});
