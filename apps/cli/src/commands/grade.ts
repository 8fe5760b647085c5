import type { Command } from 'commander';
import { formatFlag, INPUTS, newCommand, readingFlags, type RunFlags } from '../flags';
import type { Form, Reading } from '../games';
import { runOnInputs } from '../run';

/** `puzzles grade`. */
export function gradeCommand(): Command {
  return newCommand(
    'grade',
    'Give the level of each puzzle.',
    [formatFlag(['text', 'json']), ...readingFlags()],
    ['puzzles grade my-puzzle.txt', 'puzzles grade book.jsonl | sort | uniq -c'],
  )
    .argument(...INPUTS)
    .action((inputs: string[], flags: Reading & RunFlags & { format: Form }) =>
      runOnInputs(inputs, { name: 'grade', json: flags.format === 'json' }, flags),
    );
}
