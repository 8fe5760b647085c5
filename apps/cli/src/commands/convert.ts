import type { Command } from 'commander';
import { ALL_FORMS, formatFlag, INPUTS, newCommand, readingFlags, type RunFlags } from '../flags';
import type { Form, Reading } from '../games';
import { runOnInputs, toTerminal } from '../run';

/** `puzzles convert`. */
export function convertCommand(): Command {
  return newCommand(
    'convert',
    'Write puzzles in another form.',
    [formatFlag(ALL_FORMS), ...readingFlags()],
    [
      'puzzles convert my-puzzle.txt --format code',
      'puzzles convert sheet.csv --empty 2 --format json --output puzzle.json',
    ],
  )
    .argument(...INPUTS)
    .action((inputs: string[], flags: Reading & RunFlags & { format: Form }) =>
      runOnInputs(inputs, { name: 'convert', format: flags.format, terminal: toTerminal(flags) }, flags),
    );
}
