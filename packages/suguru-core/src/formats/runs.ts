import type { Grid } from '../puzzle';

/** Givens as digits, with each run of empty cells as a letter: the first of `letters` is one cell. */
export function writeRuns(givens: Grid, letters: string): string {
  return givens
    .map((given) => given ?? '.')
    .join('')
    .replace(new RegExp(`\\.{1,${letters.length}}`, 'g'), (run) => letters[run.length - 1]);
}

/** The cells that one character stands for: a run of empty ones, or a given as a hexadecimal digit. */
export function readRun(character: string, letters: string): Grid {
  const length = letters.indexOf(character) + 1;
  return length > 0 ? new Array<null>(length).fill(null) : [parseInt(character, 16)];
}
