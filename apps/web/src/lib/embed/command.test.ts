import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { commandOf, shellWord } from './command';

test('a shell reads any name as one word', () => {
  const names = ['Gazette', `L'Écho "du" $HOME \`pwd\` \\ *!;`, '-x', '~', 'a\tb\n\x1b\x85'];
  const words = names.map(shellWord).join(' ');
  expect(words).not.toMatch(/\p{Cc}/u);
  expect(execFileSync('bash', ['-c', `printf '%s|' ${words}`], { encoding: 'utf8' })).toBe(
    `${names.join('|')}|`,
  );
});

test('the command has the options of the tag', () => {
  const choices = {
    game: 'takuzu',
    series: 'The Post',
    width: 4,
    height: 11,
    difficulty: 2,
    repeatLines: true,
  };
  expect(commandOf({ ...choices, symbols: 'digits' }, '2027-01-01')).toBe(
    "puzzles generate takuzu --series 'The Post' --width 4 --height 11 --stars 2 --repeat-lines --symbols digits --dates 2027-01-01..2027-01-31 --format svg --output-dir takuzu-2027-01-01",
  );
});
