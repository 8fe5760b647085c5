// Random play in several tabs of several devices, with imports, while every storage call may fail. The model reads
// storage and exports as plain JSON, so it shares no code with the store.
import { generate } from '@puzzles/games';
import { Random } from '@puzzles/grid/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Progress } from './progress';
import { puzzleId } from './storage/saved-game';
import { Table } from './table';
import { fill } from './testing/deals';
import { testTime } from './testing/device';

// There are few puzzles, so that tabs and devices often meet in the same one.
const DEALS = [4, 4, 6, 6].map((size, seed) => generate({ game: 'takuzu', size, level: 'easy', seed }));
const DATES = ['2026-12-20', '2026-12-21'];

/** Progress as plain facts: each line of moves as a text, the puzzles and dailies solved, and a lesson's count. */
const noFacts = () => ({ lines: new Set(), results: new Set(), lessons: 0 });
const lineOf = ({ code, date, moves }) => [`${date} ${code}`, ...moves.map(String), ''].join('|');

function factsOf({ games, solves, dailies, lessons }) {
  return {
    lines: new Set(games.filter(({ moves }) => moves.length > 0).map(lineOf)),
    results: new Set([...Object.keys(solves), ...Object.keys(dailies)]),
    lessons: lessons.pair ?? 0,
  };
}

function addFacts(facts, { lines, results, lessons }) {
  lines.forEach((line) => facts.lines.add(line));
  results.forEach((result) => facts.results.add(result));
  facts.lessons = Math.max(facts.lessons, lessons);
}

class Device {
  items = new Map();
  failureRate = 0;
  /** The lines that the player has left, by undoing moves and playing others. Only these may disappear. */
  left = [];
  /** What must be in storage from now on. */
  kept = noFacts();

  constructor(number, seed) {
    this.random = new Random(seed + number);
    // The devices' clocks are days apart.
    this.time = testTime(`2026-12-2${[5, 2, 8][number]}T12:00:00`);
    this.tabs = [this.newTab(), this.newTab()];
  }

  newTab() {
    const tab = { failures: 0, owed: noFacts() };
    const { items } = this;
    const risky =
      (call) =>
      (...values) => {
        if (this.random.below(100) >= this.failureRate) return call(...values);
        tab.failures++;
        throw new Error('Storage failed.');
      };
    const length = risky(() => items.size);
    const storage = {
      get length() {
        return length();
      },
      key: risky((index) => [...items.keys()][index] ?? null),
      getItem: risky((key) => items.get(key) ?? null),
      setItem: risky((key, text) => items.set(key, text)),
      removeItem: risky((key) => items.delete(key)),
    };
    const dealer = {
      generate: async (_, { size }) => DEALS[(size === 4 ? 0 : 2) + this.random.below(2)],
      daily: async (_, date) => DEALS[DATES.indexOf(date) * 2],
      prove: async (puzzle) => DEALS.find((deal) => String(deal.puzzle.givens) === String(puzzle.givens)),
    };
    tab.progress = new Progress({ storage: risky(() => storage), time: this.time });
    tab.table = new Table('takuzu', dealer, tab.progress);
    return tab;
  }

  stored() {
    const records = (kind) =>
      [...this.items]
        .filter(([key]) => key.startsWith(`puzzles:${kind}:`))
        .map(([, text]) => JSON.parse(text));
    const entries = (kind) => Object.assign({}, ...records(kind).map((record) => record.entries));
    const games = records('attempts').flatMap((record) => [record, ...(record.others ?? [])]);
    return factsOf({
      games,
      solves: entries('solves'),
      dailies: entries('dailies'),
      lessons: entries('lessons'),
    });
  }

  expectStored({ lines, results, lessons }) {
    const stored = this.stored();
    const found = [...stored.lines, ...this.left];
    expect({
      lines: [...lines].filter((line) => !found.some((other) => other.startsWith(line))),
      results: [...results].filter((result) => !stored.results.has(result)),
      lessons: Math.max(0, lessons - stored.lessons),
    }).toEqual({ lines: [], results: [], lessons: 0 });
  }
}

/** Does something in a tab's game, and notes what the tab now owes to storage. */
function play(device, { table, owed }, act) {
  const { session, date } = table;
  if (!session) return;
  const line = () => lineOf({ code: session.code, date, moves: session.attempt.moves });
  const [before, wasSolved] = [line(), session.solved];
  const stop = session.subscribe((event) => {
    if (event === 'solved')
      for (const id of [puzzleId(session.code), date ?? []].flat()) owed.results.add(id);
  });
  act(session);
  stop();
  if (line() === before) return;
  if (!wasSolved && !line().startsWith(before)) device.left.push(before);
  if (session.attempt.moves.length > 0) owed.lines.add(line());
}

function enter(session, number) {
  session.select(number % session.solution.length);
  session.enter(number % 7 === 0 ? 0 : session.solution[session.cursor]);
}

const ACTIONS = {
  resume: (_, { table }) => table.resume({ size: 4 }),
  choose: (_, { table }, number) => table.choose({ size: number % 2 ? 4 : 6 }),
  newPuzzle: (_, { table }) => table.newPuzzle(),
  daily: (_, { table }, number) => table.openDaily(DATES[number % 2]),
  link: (_, { table }, number) => table.openShared(DEALS[number % 4].puzzle),
  switchAttempt: (_, { table }) => table.switchAttempt(),
  moves(device, tab, number) {
    for (let move = 0; move < 3; move++) play(device, tab, (session) => enter(session, number + 5 * move));
  },
  undo: (device, tab) => play(device, tab, (session) => session.undo()),
  restart: (device, tab) => play(device, tab, (session) => session.restart()),
  solve(device, tab) {
    play(device, tab, (session) => session.setPosition({ grid: session.solution }));
  },
  fill: (device, tab) => play(device, tab, (session) => fill(session, 1)),
  hideAndShow: (_, { table }) => [false, true].forEach((visible) => table.setVisible(visible)),
  refresh: (_, { progress }) => progress.refresh(),
  lesson(device, { progress, owed }) {
    owed.lessons = Math.max(owed.lessons, device.stored().lessons + 1);
    progress.countLesson('takuzu', 'pair');
  },
  // Whatever the old page had not saved is lost with it, which the player was told.
  reload: (device, tab) => void (device.tabs[device.tabs.indexOf(tab)] = device.newTab()),
  setFailureRate: (device, _, number) => void (device.failureRate = [0, 0, 3, 30, 100][number % 5]),
  import(device, { progress, owed }, number, devices) {
    const file = devices[number % 3].tabs[number % 2].progress.export();
    const facts = factsOf(JSON.parse(file).takuzu);
    const { unsaved, damaged } = progress.import(file);
    expect(damaged).toBe(0);
    addFacts(unsaved ? owed : device.kept, facts);
  },
};

const OFTEN = ['moves', 'moves', 'daily', 'import', 'import'];
const step = fc.tuple(fc.constantFrom(...Object.keys(ACTIONS), ...OFTEN), fc.nat(2), fc.nat(1), fc.nat(419));

/** An export without what is each device's own: the order of its games, and its unplayed boards. */
function contentOf(file) {
  const { games, ...results } = JSON.parse(file).takuzu;
  const keyOf = ({ date, code }) => `${date} ${code}`;
  const played = new Set(games.filter(({ moves }) => moves.length > 0).map(keyOf));
  const kept = games.filter((game) => played.has(keyOf(game)));
  return { ...results, games: kept.sort((a, b) => keyOf(a).localeCompare(keyOf(b))) };
}

function merged(files) {
  const progress = new Progress();
  for (const file of files) progress.import(file);
  return progress.export();
}

test('progress only gains, and merges to the same result in any order', () =>
  fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 120, size: 'max' }), fc.nat(), async (steps, seed) => {
      const devices = [0, 1, 2].map((number) => new Device(number, seed));
      for (const [name, deviceNumber, tabNumber, number] of steps) {
        const device = devices[deviceNumber];
        const tab = device.tabs[tabNumber];
        device.time.pass(number);
        await ACTIONS[name](device, tab, number, devices);
        expect([tab.table.error, tab.progress.troubles]).toEqual([null, tab.failures ? ['cannot-save'] : []]);
        if (tab.failures === 0) addFacts(device.kept, tab.owed);
        device.expectStored(device.kept);
        addFacts(device.kept, device.stored());
      }

      for (const device of devices) {
        device.failureRate = 0;
        for (const { progress } of device.tabs) progress.refresh();
        for (const facts of [device.kept, ...device.tabs.map(({ owed }) => owed)]) device.expectStored(facts);
      }

      const [a, b, c] = devices.map((device) => device.newTab().progress.export());
      const expected = contentOf(merged([a, b, c]));
      for (const files of [
        [c, b, a],
        [b, a, c, a],
        [a, merged([c, b])],
      ])
        expect(contentOf(merged(files))).toEqual(expected);
    }),
  ));
