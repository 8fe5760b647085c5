import type { Locale } from '@puzzles/grid';
import { Option, type Command } from 'commander';
import { formatFlag, INPUTS, langFlag, newCommand, readingFlags, type RunFlags } from '../flags';
import type { Form, Reading } from '../games';
import { runOnInputs, toTerminal } from '../run';

/** `puzzles solve`. */
export function solveCommand(): Command {
  const own = [new Option('-e, --explain', 'give the reason for every step'), langFlag('the steps')];
  return newCommand(
    'solve',
    'Show the solution, and how to find it.',
    [...own, formatFlag(['text', 'json']), ...readingFlags()],
    [
      'puzzles solve my-puzzle.txt',
      'puzzles solve my-puzzle.txt --explain --lang pt-BR',
      'puzzles generate suguru | puzzles solve -',
    ],
  )
    .argument(...INPUTS)
    .action(
      (inputs: string[], flags: Reading & RunFlags & { format: Form; explain?: true; lang: Locale }) => {
        const terminal = toTerminal(flags);
        const look = {
          json: flags.format === 'json',
          terminal,
          colour: terminal && process.stdout.hasColors(),
        };
        return runOnInputs(
          inputs,
          { name: 'solve', explain: flags.explain ? flags.lang : null, ...look },
          flags,
        );
      },
    );
}
