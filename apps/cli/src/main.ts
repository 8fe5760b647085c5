#!/usr/bin/env node
import { PuzzleError } from '@puzzles/games';
import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import { bookCommand } from './commands/book';
import {
  convertCommand,
  countCommand,
  generateCommand,
  gradeCommand,
  rateCommand,
  solveCommand,
} from './commands/commands';
import { openOutput, OutputClosed } from './output/output';
import { printCommand } from './commands/print';
import { BAD_INPUT, inCommandTerms, NOT_UNIQUE, report } from './status';

/** What Commander has for standard output. It is written as results are, so that a failure is noticed. */
let helpOrVersion = '';

const program = new Command('puzzles')
  .description('Make, solve, check and print Takuzu and Suguru puzzles.')
  .version(version)
  .showHelpAfterError('(add --help for the options and examples)')
  .exitOverride()
  .configureOutput({ writeOut: (text) => (helpOrVersion += text) })
  .addHelpText(
    'after',
    `
Examples:
  puzzles generate takuzu --size 8
  puzzles solve my-puzzle.txt --explain
  puzzles solve photo.jpg
  puzzles print suguru --count 12 --per-page 4 --output pack.pdf

Exit status: 0 done, 1 a puzzle is not uniquely solvable, 2 bad input or usage, or a failed write.`,
  );

for (const command of [
  generateCommand,
  solveCommand,
  gradeCommand,
  rateCommand,
  countCommand,
  convertCommand,
  printCommand,
  bookCommand,
]) {
  program.addCommand(command().copyInheritedSettings(program));
}

// A failed write to standard output is handled where it is made.
process.stdout.on('error', () => undefined);
// If standard error is closed, the run goes on: its results and exit status are still wanted.
process.stderr.on('error', () => undefined);

async function runProgram(): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) process.exitCode = BAD_INPUT;
    else await (await openOutput()).write(helpOrVersion);
  }
}

try {
  await runProgram();
} catch (error) {
  if (error instanceof PuzzleError)
    report(error.code === 'NOT_UNIQUE' ? NOT_UNIQUE : BAD_INPUT, inCommandTerms(error));
  else if (!(error instanceof OutputClosed)) throw error;
  // An input that is still open would keep the command waiting, so it ends once its messages are out.
  process.stderr.write('', () => process.exit());
}
