import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refusedAs } from '../../grid/src/testing/refusal';
import { errorMarkSettings, errorMarksOf } from './games';
import { Progress } from './progress';
import { Session } from './session';
import { at, fill, put, SUGURU, TAKUZU } from './testing/deals';
import { testDevice, testStorage } from './testing/device';

function marking(marks, deal = SUGURU) {
  const session = new Session(deal);
  session.setErrorMarks(marks);
  return session;
}

function shown({ shownFaults, puzzle: { width } }) {
  const name = (cell) => String.fromCharCode(65 + (cell % width)) + (Math.floor(cell / width) + 1);
  return Object.fromEntries([...shownFaults].map(([cell, faults]) => [name(cell), faults.join(' ')]));
}

function tap(session, name, times = 1) {
  session.select(at(session, name));
  for (let count = 0; count < times; count++) session.cycle();
}

async function tabWith(device, deal, marks) {
  const tab = device.tab(deal.puzzle.game);
  await tab.table.openShared(deal.puzzle);
  tab.table.session.setErrorMarks(marks);
  return { ...tab, session: tab.table.session };
}

describe('what is shown', () => {
  test.each([
    ['wrong', { B1: 'wrong', D2: 'wrong' }, 2],
    ['rules', { A1: 'clash', B1: 'clash' }, 1],
    ['none', {}, 0],
  ])('with %s', (marks, faults, mistakes) => {
    const session = marking(marks);
    put(session, 'B1', 2);
    put(session, 'D2', 1);
    expect([shown(session), session.mistakes]).toEqual([faults, mistakes]);
  });

  test('Check adds wrong digits to clashes, until they change', () => {
    const session = marking('rules');
    put(session, 'B1', 2);
    put(session, 'D2', 1);
    expect(session.check()).toBe(2);
    expect([shown(session), session.mistakes]).toEqual([{ A1: 'clash', B1: 'wrong clash', D2: 'wrong' }, 2]);
    put(session, 'D2', 3);
    expect(shown(session).D2).toBeUndefined();
  });

  test('Check finds notes that lost the true digit, until they change', () => {
    const session = marking('wrong');
    put(session, 'D2', 1, true);
    put(session, 'B2', 4, true);
    expect(shown(session)).toEqual({});
    expect([session.check(), shown(session), session.mistakes]).toEqual([0, { D2: 'lost-note' }, 1]);
    put(session, 'D2', 3, true);
    expect(shown(session)).toEqual({});
    session.check();
    expect([shown(session), session.mistakes]).toEqual([{ D2: 'lost-note' }, 1]);
  });

  test('a note that a wrong digit took is not the player’s mistake', () => {
    const session = marking('none');
    session.autoNotes();
    put(session, 'C2', 5);
    session.check();
    expect([shown(session), session.mistakes]).toEqual([{ C2: 'wrong' }, 1]);
  });

  test('the faults are the same object while they are the same', () => {
    const session = marking('wrong');
    put(session, 'B1', 2);
    const { shownFaults } = session;
    put(session, 'D2', 5);
    session.check();
    expect(session.shownFaults).toBe(shownFaults);
  });

  test('a full board may be unsolved', () => {
    const session = marking('none');
    put(session, 'B1', 2);
    expect(session.full).toBe(false);
    fill(session);
    expect([session.full, session.solved]).toEqual([true, false]);
  });

  test('unknown marks are refused', () => {
    expect(() => marking(true)).toThrow(refusedAs('BAD_OPTION'));
  });
});

describe('mistakes', () => {
  test('each digit tried counts, and undo and redo add none', () => {
    const session = marking('wrong');
    for (const digit of [1, 2, 3, 5]) put(session, 'D2', digit);
    for (const step of ['undo', 'undo', 'undo', 'redo', 'check', 'redo']) session[step]();
    expect(session.mistakes).toBe(3);
  });

  test('switching the marks on counts what they show, once the board can be seen', () => {
    const session = marking('none');
    put(session, 'D2', 1);
    put(session, 'D2', 2);
    session.setPaused(true);
    session.setErrorMarks('wrong');
    expect(session.mistakes).toBe(0);
    session.setPaused(false);
    for (const marks of ['none', 'rules', 'wrong']) session.setErrorMarks(marks);
    expect(session.mistakes).toBe(1);
  });

  test('a right digit that shows up an earlier wrong one counts that one, once', () => {
    const session = marking('rules');
    put(session, 'C2', 5);
    put(session, 'D2', 5);
    expect(session.mistakes).toBe(1);
    session.check();
    expect(session.attempt.mistakesShown).toEqual([[at(session, 'C2'), 5]]);
  });

  test('a piece that breaks several rules is one', () => {
    const session = marking('rules', TAKUZU);
    for (const name of ['A1', 'B1', 'D1', 'C1']) put(session, name, 1);
    expect([shown(session).C1, session.mistakes]).toEqual(['triple count', 1]);
  });

  test('a stroke along a row is one', () => {
    const session = marking('rules', TAKUZU);
    tap(session, 'A1');
    for (let cell = 1; cell < 6; cell++) session.paint(cell);
    expect([shown(session).F1, session.mistakes]).toEqual(['count', 1]);
  });

  test('a piece that was only tapped through is none, also when undo passes it', () => {
    const session = marking('rules', TAKUZU);
    for (const name of ['A1', 'B1']) tap(session, name);
    tap(session, 'C1', 2);
    session.settle();
    for (const step of ['undo', 'undo', 'redo', 'redo']) session[step]();
    expect(session.mistakes).toBe(0);
  });

  test.each([['settle'], ['select', 9]])('a tapped piece that stays counts at %s', async (method, cell) => {
    const device = testDevice();
    const { session } = await tabWith(device, TAKUZU, 'rules');
    const other = await tabWith(device, TAKUZU, 'rules');
    for (const name of ['A1', 'B1', 'C1']) tap(session, name);
    other.progress.refresh();
    expect([session.mistakes, other.session.mistakes]).toEqual([0, 0]);
    session[method](cell);
    other.progress.refresh();
    expect([session.mistakes, other.session.mistakes]).toEqual([1, 1]);
  });

  test('a reload or another tab does not count a standing one again', async () => {
    const device = testDevice();
    const { session } = await tabWith(device, SUGURU, 'none');
    put(session, 'D2', 1);
    expect(session.attempt).not.toHaveProperty('mistakesShown');
    session.check();
    const reloaded = (await tabWith(device, SUGURU, 'none')).session;
    expect(reloaded.mistakes).toBe(1);
    reloaded.setErrorMarks('wrong');
    reloaded.check();
    expect(reloaded.mistakes).toBe(1);
  });

  test('only the restart of a solved puzzle starts at 0', () => {
    const session = marking('wrong');
    put(session, 'D2', 1);
    session.restart();
    fill(session);
    expect(session.mistakes).toBe(1);
    session.restart();
    expect(session.mistakes).toBe(0);
    session.undo();
    expect(session.mistakes).toBe(1);
  });

  test('an import of a copy from before a Check takes none away', async () => {
    const [phone, laptop] = [testDevice(), testDevice()];
    const { session, progress } = await tabWith(phone, SUGURU, 'none');
    put(session, 'D2', 1);
    laptop.tab().progress.import(progress.export());
    const there = await tabWith(laptop, SUGURU, 'none');
    laptop.time.pass(60_000);
    there.table.close();
    session.check();
    progress.import(there.progress.export());
    expect([session.mistakes, progress.games('suguru')[0].others]).toEqual([1, undefined]);
  });

  test('those of another puzzle are refused', () => {
    const attempt = { ...new Session(SUGURU).attempt, mistakesShown: [[99, 1]] };
    expect(() => new Session(SUGURU, { attempt })).toThrow(refusedAs('BAD_OPTION'));
  });

  test.each([TAKUZU, SUGURU])('in any play they only grow, are real, and follow a mark', (deal) => {
    const action = fc.oneof(
      { weight: 4, arbitrary: fc.tuple(fc.constant('useKey'), fc.nat(24), fc.boolean()) },
      fc.tuple(fc.constant('chooseKey'), fc.constantFrom(0, 1, 2, 3, 'erase')),
      fc.tuple(fc.constant('setErrorMarks'), fc.constantFrom('wrong', 'rules', 'none')),
      fc.tuple(fc.constantFrom('cycle', 'settle', 'undo', 'redo', 'check', 'autoNotes')),
    );
    fc.assert(
      fc.property(fc.array(action, { maxLength: 80, size: 'max' }), (actions) => {
        const session = new Session(deal);
        let everShown = false;
        session.subscribe(() => (everShown ||= session.shownFaults.size > 0));
        for (const [name, ...values] of actions) {
          const before = session.mistakes;
          session[name](...values);
          expect(session.mistakes).toBeGreaterThanOrEqual(before);
        }
        session.setErrorMarks('wrong');
        session.check();
        expect(session.mistakes > 0 && !everShown).toBe(false);
        expect(session.mistakes === 0 && session.shownFaults.size > 0).toBe(false);
        const { attempt } = session;
        expect(new Set(attempt.mistakesShown?.map(String)).size).toBe(session.mistakes);
        if (deal === TAKUZU)
          for (const [cell, value] of attempt.mistakesShown ?? [])
            expect(value).not.toBe(deal.solution[cell]);
        const reloaded = new Session(deal, { attempt });
        reloaded.setErrorMarks('wrong');
        reloaded.check();
        expect([reloaded.mistakes, reloaded.shownFaults]).toEqual([session.mistakes, session.shownFaults]);
      }),
    );
  });
});

describe('the settings', () => {
  test.each([
    [{}, 'wrong', 'rules'],
    [{ markWrongDigits: false }, 'none', 'rules'],
    [{ markBrokenRules: false }, 'wrong', 'none'],
  ])('%o of the first release mean what they meant', (stored, suguru, takuzu) => {
    const storage = testStorage({ 'puzzles:settings': JSON.stringify({ version: 1, ...stored }) });
    const { settings } = new Progress({ storage: () => storage });
    expect([errorMarksOf('suguru', settings), errorMarksOf('takuzu', settings)]).toEqual([suguru, takuzu]);
    expect(settings).toMatchObject({ digitFirst: false, hideClock: false });
  });

  test('keep each game’s choice apart', () => {
    const progress = new Progress();
    progress.changeSettings(errorMarkSettings('takuzu', 'none'));
    for (const marks of ['rules', 'none', 'wrong', 'rules', 'wrong', 'none']) {
      progress.changeSettings(errorMarkSettings('suguru', marks));
      expect(['suguru', 'takuzu'].map((game) => errorMarksOf(game, progress.settings))).toEqual([
        marks,
        'none',
      ]);
    }
  });
});
