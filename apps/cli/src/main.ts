#!/usr/bin/env node
import { PuzzleError } from '@puzzles/games';
import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import { convertCommand, countCommand, generateCommand, gradeCommand, solveCommand } from './commands';
import { printCommand } from './print';
import { BAD_INPUT, DONE, inCommandTerms, NOT_UNIQUE, report } from './status';

const program = new Command('puzzles')
  .description('Make, solve, grade, convert and print Takuzu and Suguru puzzles.')
  .version(version)
  .showHelpAfterError('(add --help for the options and examples)')
  .exitOverride()
  .addHelpText(
    'after',
    `
Examples:
  puzzles generate takuzu --size 8
  puzzles solve my-puzzle.txt --explain
  puzzles print suguru --count 12 --per-page 4 --output pack.pdf

Exit status: 0 done, 1 a puzzle is not uniquely solvable, 2 bad input or usage.`,
  );

for (const command of [
  generateCommand,
  solveCommand,
  gradeCommand,
  countCommand,
  convertCommand,
  printCommand,
]) {
  program.addCommand(command().copyInheritedSettings(program));
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // EPIPE means that a program such as `head` has stopped reading, which is not an error.
  if (error.code !== 'EPIPE') report(BAD_INPUT, `Cannot write the results: ${error.message}`);
  process.exit();
});
// If standard error is closed, the run goes on: its results and exit status are still wanted.
process.stderr.on('error', () => undefined);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? DONE : BAD_INPUT;
  else if (!(error instanceof PuzzleError)) throw error;
  else report(error.code === 'NOT_UNIQUE' ? NOT_UNIQUE : BAD_INPUT, inCommandTerms(error));
}
