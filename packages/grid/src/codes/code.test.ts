import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameOfCode, numberOfCode, readCode, writeCode } from './code';
import { refusal } from '../testing/refusal';

const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const code = writeCode('takuzu', [
  [40, 49],
  [7, 49],
  [1, 2],
  [8, 9],
]);
const open = (text) => refusal(() => readCode('takuzu', text));

/** The check as docs/formats.md describes it. */
function withCheck(text) {
  const sum = [...text].reduce((check, mark) => (check * 1009 + ALPHABET.indexOf(mark) + 1) % 14_776_331, 1);
  const check = (sum * 1009) % 14_776_331;
  return text + [3, 2, 1, 0].map((power) => ALPHABET[Math.floor(check / 62 ** power) % 62]).join('');
}

test('fields come back in order', () => {
  const field = fc
    .integer({ min: 1, max: 60 })
    .chain((choices) => fc.tuple(fc.nat(choices - 1), fc.constant(choices)));
  fc.assert(
    fc.property(fc.array(field), (fields) => {
      const reader = readCode('suguru', ` ${writeCode('suguru', fields)}\n`);
      expect(fields.map(([, choices]) => [reader.take(choices), choices])).toEqual(fields);
      reader.finish();
    }),
  );
});

test('the first field is the lowest digit, under a leading 1', () => {
  // 3 + 10 × (1 + 7 × 1) = 83 = 1 × 62 + 21
  expect(
    writeCode('suguru', [
      [3, 10],
      [1, 7],
    ]),
  ).toBe(withCheck('S11L'));
});

test('every cut, wrong character and swap of neighbours is refused', () => {
  const faulty = [...code].flatMap((_, at) => [
    code.slice(0, at),
    code.slice(0, at) + code.slice(at + 1, at + 2) + code[at] + code.slice(at + 2),
    ...[...ALPHABET].map((mark) => code.slice(0, at) + mark + code.slice(at + 1)),
  ]);
  expect(new Set(faulty.filter((text) => text !== code).map((text) => open(text).code))).toEqual(
    new Set(['BAD_CODE']),
  );
});

test('a body with too few or too many fields is refused', () => {
  expect(refusal(() => readCode('takuzu', code).finish()).message).toMatch('goes on after');
  expect(refusal(() => readCode('takuzu', code).take(1e9)).message).toMatch('ends before');
});

test('other refusals name their cause', () => {
  for (const text of ['T3abc', 'S2abc', 'P2abc']) expect(open(withCheck(text)).code).toBe('NEWER_VERSION');
  expect(open(withCheck('S1abc')).message).toMatch('holds a suguru');
  expect(open(withCheck('Q1abc')).message).toMatch('holds no puzzle');
  expect(open(`${code}!`).message).toMatch('"!"');
  expect(open(`https://example.org/#p=${code}`).message).toMatch('is a link');
  expect(open(7).code).toBe('BAD_CODE');
  expect(open('T'.repeat(2 ** 20 + 1)).code).toBe('TOO_LARGE');
});

test('a code names its game and has a six-digit number', () => {
  expect([code, ' S1', 'x', null].map(gameOfCode)).toEqual(['takuzu', 'suguru', null, null]);
  fc.assert(fc.property(fc.string(), (text) => /^[1-9]\d{5}$/.test(String(numberOfCode(text)))));
});
