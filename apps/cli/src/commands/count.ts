import { Option, type Command } from 'commander';
import { formatFlag, INPUTS, newCommand, readingFlags, whole, type RunFlags } from '../flags';
import type { Form, Reading } from '../games';
import { runOnInputs } from '../run';

const HIGHEST_LIMIT = 1_000_000_000;

/** `puzzles count`. */
export function countCommand(): Command {
  const limit = new Option('--limit <solutions>', 'stop at this many')
    .argParser(whole(1, HIGHEST_LIMIT))
    .default(2);
  return newCommand(
    'count',
    'Count the solutions of each puzzle.',
    [limit, formatFlag(['text', 'json']), ...readingFlags()],
    ['puzzles count my-puzzle.txt --limit 100', 'puzzles count newspaper.csv --repeat-lines'],
  )
    .argument(...INPUTS)
    .action((inputs: string[], flags: Reading & RunFlags & { format: Form; limit: number }) =>
      runOnInputs(inputs, { name: 'count', limit: flags.limit, json: flags.format === 'json' }, flags),
    );
}
