import { readFileSync } from 'node:fs';
import { decode, encode, generate } from '@puzzles/games';
import { hashText, writeCode } from '@puzzles/grid/internal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refusedAs } from '../../grid/src/testing/refusal';
import { decodePosition, encodePosition } from './position-code';
import { Session } from './session';
import { fill, put, SUGURU, TAKUZU } from './testing/deals';
import { testDevice, testStorage } from './testing/device';

const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../samples/positions-v1/${name}`, import.meta.url), 'utf8'));
const CODE = encode(SUGURU.puzzle);

function friend() {
  const session = new Session(SUGURU);
  session.autoNotes();
  put(session, 'D2', 5);
  return { position: session.position, text: encodePosition(SUGURU.puzzle, session.position) };
}
const { position: POSITION, text: TEXT } = friend();

describe('the text', () => {
  // The samples are what a release really wrote. Add new ones; never change or remove one.
  test.each(sample('positions.json'))('$text holds its position', ({ code, text, position }) => {
    expect(decodePosition(decode(code), text)).toEqual(position);
    expect(encodePosition(decode(code), position)).toBe(text);
  });

  test.each([TAKUZU, SUGURU, generate({ game: 'suguru', size: 7, largerRegions: true, seed: 1 })])(
    'brings any position back',
    (deal) => {
      const entry = fc.tuple(fc.nat(deal.solution.length - 1), fc.nat(9), fc.boolean());
      fc.assert(
        fc.property(fc.array(entry, { maxLength: 120, size: 'max' }), (entries) => {
          const session = new Session(deal);
          for (const [cell, value, asNote] of entries) {
            session.select(cell);
            session.enter(value, asNote);
          }
          const text = encodePosition(deal.puzzle, session.position);
          expect(text).toMatch(/^P1[0-9A-Za-z]+$/);
          expect(decodePosition(deal.puzzle, text)).toEqual(session.position);
        }),
      );
    },
  );

  test('is short for a 15×15 Suguru full of notes', () => {
    const session = new Session(generate({ game: 'suguru', size: 15, level: 'easy', seed: 1 }));
    session.autoNotes();
    expect(encodePosition(session.puzzle, session.position).length).toBeLessThan(250);
  });

  test('holds the largest board, with regions of nine and every note', () => {
    const regions = Array.from(
      { length: 2500 },
      (_, cell) => Math.floor(cell / 50) * 6 + Math.floor((cell % 50) / 9),
    );
    const puzzle = { game: 'suguru', width: 50, height: 50, regions, givens: regions.map(() => null) };
    const notes = regions.map((region) => [1, 2, 3, 4, 5, 6, 7, 8, 9].slice(0, region % 6 === 5 ? 5 : 9));
    const position = { grid: puzzle.givens, notes };
    expect(decodePosition(puzzle, encodePosition(puzzle, position))).toEqual(position);
  });

  test('is refused when cut or mistyped anywhere', () => {
    for (let at = 0; at < TEXT.length; at++) {
      const mistyped = TEXT.slice(0, at) + (TEXT[at] === 'x' ? 'y' : 'x') + TEXT.slice(at + 1);
      for (const text of [TEXT.slice(0, at), mistyped])
        expect(() => decodePosition(SUGURU.puzzle, text)).toThrow(
          'position code is damaged: it was cut or mistyped',
        );
    }
  });

  test('is refused with its cause', () => {
    const other = { ...SUGURU.puzzle, givens: SUGURU.puzzle.givens.with(0, null) };
    expect(() => decodePosition(other, TEXT)).toThrow('belongs to another puzzle');
    expect(() => decodePosition(TAKUZU.puzzle, TEXT)).toThrow('belongs to another puzzle');
    expect(() => decodePosition(SUGURU.puzzle, CODE)).toThrow('holds no position');
    expect(() => decodePosition(SUGURU.puzzle, `/#p=${CODE}&at=${TEXT}`)).toThrow('follows "&at="');
    expect(() => decodePosition(SUGURU.puzzle, 'P2abcDcUU')).toThrow(refusedAs('NEWER_VERSION'));
    expect(() => decode(TEXT)).toThrow(refusedAs('BAD_CODE'));
    expect(() => encodePosition(SUGURU.puzzle, { grid: other.givens })).toThrow(refusedAs('BAD_PUZZLE'));
  });

  test('with any body under a right check is refused, or is a position that can be played', () => {
    const check = hashText(CODE) % 2 ** 24;
    fc.assert(
      fc.property(fc.array(fc.nat(61), { minLength: 5, maxLength: 20 }), (body) => {
        const text = writeCode('position', [[check, 2 ** 24], ...body.map((digit) => [digit, 62])]);
        let position;
        try {
          position = decodePosition(SUGURU.puzzle, text);
        } catch (error) {
          expect(error).toEqual(refusedAs('BAD_CODE'));
          return;
        }
        expect(encodePosition(SUGURU.puzzle, position)).toBe(text);
      }),
      { numRuns: Number(process.env.FUZZ_RUNS ?? 1000) },
    );
  });
});

describe('a table', () => {
  async function opened(device = testDevice()) {
    const tab = device.tab('suguru');
    await tab.table.openPosition(CODE, TEXT);
    return { ...tab, session: tab.table.session, device };
  }

  test('opens a position beside the own game, as one move', async () => {
    const device = testDevice();
    const own = device.tab('suguru').table;
    await own.resume();
    fill(own.session, 1);
    const { table, session } = await opened(device);
    expect([session.position, table.origin, table.hasOtherAttempt]).toEqual([POSITION, 'shared', false]);
    session.undo();
    expect([session.board.grid, session.canUndo]).toEqual([SUGURU.puzzle.givens, false]);
    await table.resume();
    expect(table.session.board).toEqual(own.session.board);
  });

  test('counts its solve in no statistic', async () => {
    const { progress, session, table } = await opened();
    fill(session);
    expect([session.solved, table.isFromPosition]).toEqual([true, true]);
    expect(progress.holdsRecord(session)).toBe(false);
    expect(progress.statistics('suguru')).toEqual([]);
  });

  test('keeps the player’s own attempt, also long after the position is solved', async () => {
    const device = testDevice();
    const first = device.tab('suguru').table;
    await first.openShared(CODE);
    fill(first.session, 9);
    first.close();
    const { table, session } = await opened(device);
    expect(session.position).toEqual(POSITION);
    fill(session);
    for (let seed = 0; seed < 41; seed++) {
      await table.openShared(generate({ game: 'suguru', size: 5, level: 'easy', seed }).puzzle);
      table.session.setPosition({ grid: table.session.solution });
    }
    await table.openShared(CODE);
    await table.switchAttempt();
    expect(table.session.attempt).toEqual(first.session.attempt);
  });

  test.each([
    ['played on', (session) => fill(session, 2)],
    ['undone', (session) => session.undo()],
    ['undone and played otherwise', (session) => (session.undo(), fill(session, 2))],
    ['solved', (session) => fill(session)],
  ])('goes on after a reload with the attempt that was %s', async (_, play) => {
    const { session, device } = await opened();
    play(session);
    const again = await opened(device);
    expect([again.session.attempt, again.table.hasOtherAttempt]).toEqual([session.attempt, false]);
  });

  test.each([['resume'], ['openDaily']])('changes nothing for the sender, after %s', async (open) => {
    const { table, progress } = testDevice().tab('suguru');
    await table[open]();
    fill(table.session, 2);
    const { puzzle, position, code } = table.session;
    fill(table.session, 1);
    const state = () =>
      progress.games('suguru').map(({ saved, others }) => ({ ...saved, others, savedAt: 0 }));
    const [before, origin] = [state(), table.origin];
    await table.openPosition(code, encodePosition(puzzle, position));
    expect([state(), table.origin]).toEqual([before, origin]);
  });

  test('takes a position with only the givens as the puzzle’s link', async () => {
    const { table } = testDevice().tab('suguru');
    await table.openPosition(CODE, encodePosition(SUGURU.puzzle, { grid: SUGURU.puzzle.givens }));
    expect(table.session.attempt).toMatchObject({ moves: [], hints: 0 });
  });

  test('reports a damaged position, and stores nothing', async () => {
    const { tab, storage } = testDevice();
    const { table } = tab('suguru');
    await table.openPosition(CODE, TEXT.slice(0, -1));
    expect([table.error, table.session, storage.items.size]).toEqual([refusedAs('BAD_CODE'), null, 0]);
  });

  test('opens the sample of an attempt from a link, with its mistakes and notes mode', async () => {
    const records = Object.entries(sample('storage.json')).map(([key, record]) => [
      key,
      JSON.stringify(record),
    ]);
    const { session, progress } = await opened(
      testDevice({ storage: testStorage(Object.fromEntries(records)) }),
    );
    expect([session.board.grid[1], session.mistakes, session.notesMode]).toEqual([2, 1, true]);
    expect(progress.games('takuzu')[0].saved.begunOnItsDay).toBe(true);
    expect(progress.troubles).toEqual([]);
  });
});
