import { daily, encode, parseAll, rate } from '@puzzles/games';
import { expect, test } from 'vitest';
import { parseDates } from './dates';
import { asTerminal, useCommand } from '../testing/command';

const { puzzles } = useCommand();
const lines = ({ out }) => out.trimEnd().split('\n');

test('a range holds both ends and a leap day', () => {
  expect(parseDates('2028-02-28..2028-03-01')).toEqual(['2028-02-28', '2028-02-29', '2028-03-01']);
  expect(parseDates('2027-01-01')).toEqual(['2027-01-01']);
  expect(parseDates('2027-01-01..2037-01-07')).toHaveLength(3660);
});

test.each([
  ['2027-01-01..2037-01-08', 'at most 3,660 days'],
  ['2027-02-01..2027-02-29', 'The calendar has no 2027-02-29'],
  ['2027-02-01..2027-01-01', 'must rise'],
  ['01/02/2027', 'a date or a range'],
  ['2027-01-01..', 'a date or a range'],
])('the dates %s are refused', (text, message) => {
  expect(() => parseDates(text)).toThrow(message);
});

test("a series is the library's, with a week of stars from Monday", async () => {
  const stars = [1, 2, 3, 4, 5, 6, 4];
  const dates = parseDates('2027-01-04..2027-01-10');
  const made = await puzzles(
    `generate suguru --series gazette --width 5 --height 9 --stars ${stars} --dates 2027-01-04..2027-01-10 -j 2 -f json`,
  );
  expect(lines(made).map((line) => JSON.parse(line))).toEqual(
    dates.map((date, day) => ({
      ...daily('suguru', date, { series: 'gazette', width: 5, height: 9, stars }),
      stars: stars[day],
      date,
      series: 'gazette',
    })),
  );
});

test("without a series it is the site's daily, under a caption with its date", async () => {
  const { puzzle } = daily('suguru', '2027-01-04');
  const { out } = await puzzles('generate suguru --dates 2027-01-04');
  expect(out).toMatch(new RegExp(`^# suguru 8x8, easy, ${rate(puzzle).stars} stars?, 2027-01-04\n`));
  expect(parseAll(out)).toEqual([{ line: 1, puzzle }]);
});

test('a code has its date beside it only on a terminal', async () => {
  const line = 'generate takuzu --series a --size 6 --dates 2027-01-04 -f code';
  const code = encode(daily('takuzu', '2027-01-04', { series: 'a', size: 6 }).puzzle);
  expect(lines(await puzzles(line))).toEqual([code]);
  expect(lines(await puzzles(line, '', asTerminal('stdout')))).toEqual([`${code}  # 2027-01-04`]);
});

test('a weekday without a puzzle is refused before any is written, with the stars that would do', async () => {
  const result = await puzzles(
    'generate takuzu --series a --width 4 --height 5 --stars 1,3,1,1,1,1,1 --dates 2027-01-04..2027-01-31 -f code',
  );
  expect([result.status, result.out]).toEqual([2, '']);
  expect(result.err).toMatch(/no puzzle for 2027-01-05.*on this board: 1, 2, [^34]*With --signs/);
});

test.each([
  ['--series a', '--series needs --dates'],
  ['--stars 1,2,3,4,5,6,4', 'needs --series and --dates'],
  ['--stars 1,2,3', 'A week has seven stars'],
  ['--dates 2027-01-01 --size 6', 'Add --series'],
  ['--dates 2027-01-01 --series a --seed 1', '--seed does not go with --dates'],
  ['--dates 2027-01-01 --series a --stars 2..4', 'A range of --stars does not go with --dates'],
])('generate suguru %s is refused', async (flags, message) => {
  expect(await puzzles(`generate suguru ${flags}`)).toEqual({
    status: 2,
    out: '',
    err: expect.stringContaining(message),
  });
});
