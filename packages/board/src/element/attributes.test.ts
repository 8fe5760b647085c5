import { daily } from '@puzzles/games';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcome, refusedAs } from '../../../grid/src/testing/refusal';
import { ATTRIBUTES, readSetup } from './attributes';

const sourceOf = (game, attributes) =>
  readSetup({ getAttribute: (name) => attributes[name] ?? null }, game, null).source;

test('signs on a Suguru are refused as Takuzu’s', () => {
  expect(() => sourceOf('suguru', { signs: '' })).toThrow(refusedAs('BAD_OPTION', 'Only Takuzu has signs'));
  expect(sourceOf('suguru', { signs: 'false' }).options).not.toHaveProperty('signs');
  expect(sourceOf('takuzu', { signs: '' }).options.signs).toBe(true);
});

test('a daily without a series is the site’s, whatever else the tag has', () => {
  const others = { width: '9', height: '100%', stars: 'many', symmetry: 'no', level: 'tricky', signs: '' };
  expect(sourceOf('suguru', { daily: '', ...others })).toEqual({ kind: 'daily' });
  expect(sourceOf('suguru', { daily: '2026-12-25', ...others })).toEqual({
    kind: 'daily',
    date: '2026-12-25',
  });
});

test.each(['400', '100%', 'auto', '20em', '0', '9.5'])(
  'width="%s" is ignored, as older pages need',
  (width) => {
    expect(sourceOf('suguru', { size: '6', width, height: width })).toEqual(
      sourceOf('suguru', { size: '6' }),
    );
  },
);

test.each([
  [{ series: 'gazette' }, 'Add the daily attribute'],
  [{ daily: '', series: 'gazette', width: '100%' }, 'width must be a whole number from 4 to 30'],
  [{ daily: '', series: 'g'.repeat(101) }, 'series must be a name'],
  [{ level: 'master', stars: '3' }, 'Leave out master or the stars'],
  [{ symmetry: 'diagonal' }, 'symmetry must be one of'],
  [{ 'repeat-lines': '' }, 'Only Takuzu has repeat-lines'],
  [{ symbols: 'suns' }, 'symbols must be one of'],
])('%o is refused', (attributes, cause) => {
  expect(() => sourceOf('suguru', attributes)).toThrow(refusedAs('BAD_OPTION', cause));
});

test('any text in the attributes of a series gives its puzzle, or a refusal in a short message', () => {
  const series = { daily: '2027-01-04', series: 'Gazette', size: '6', stars: '1,2,1,2,1,2,1' };
  const texts = fc.oneof(
    fc.constantFrom(
      '',
      ' ',
      'true',
      'false',
      '0',
      '7',
      '-1',
      '1e1',
      '6x6',
      '1,2',
      ',,,,,,',
      'Infinity',
      'EASY',
    ),
    fc.constantFrom('mirror', '__proto__', '2027-02-30', '0000-01-01', '9999-12-31', '9'.repeat(3000)),
    fc.string({ unit: 'binary' }),
  );
  const changes = fc.dictionary(fc.constantFrom(...ATTRIBUTES), texts, { maxKeys: 3 });
  fc.assert(
    fc.property(fc.constantFrom('takuzu', 'suguru'), changes, (game, changed) => {
      const result = outcome(() => {
        const { kind, date = series.daily, options } = sourceOf(game, { ...series, ...changed });
        if (kind === 'daily') expect(daily(game, date, options).puzzle.game).toBe(game);
      });
      expect(result).toMatch(/^(accepted|(BAD_OPTION|GAVE_UP): .{10,200})$/s);
    }),
  );
});
