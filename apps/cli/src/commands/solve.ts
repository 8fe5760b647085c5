import type { Locale } from '@puzzles/grid';
import type { Symbols } from '@puzzles/hints';
import { Option, type Command } from 'commander';
import { formatFlag, INPUTS, langFlag, newCommand, readingFlags, symbolsFlag, type RunFlags } from '../flags';
import type { Form, Reading } from '../games';
import { runOnInputs, toTerminal } from '../run';

type Flags = Reading & RunFlags & { format: Form; explain?: true; lang: Locale; symbols?: Symbols };

function solve(inputs: string[], flags: Flags): Promise<void> {
  const { format, explain, lang, symbols } = flags;
  const terminal = toTerminal(flags);
  const look = { json: format === 'json', terminal, colour: terminal && process.stdout.hasColors(), symbols };
  return runOnInputs(inputs, { name: 'solve', explain: explain ? lang : null, ...look }, flags);
}

/** `puzzles solve`. */
export function solveCommand(): Command {
  const own = [
    new Option('-e, --explain', 'give the reason for every step'),
    langFlag('the steps'),
    symbolsFlag(),
  ];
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
    .action(solve);
}
