import { Progress } from '../progress';
import { Table } from '../table';
import { testDealer } from './deals';

/** A clock that moves only when told to. */
export function testTime(start = '2026-12-25T12:00:00') {
  let now = new Date(start).getTime();
  let ticks = 0;
  return {
    date: () => new Date(now),
    ticks: () => ticks,
    pass(milliseconds) {
      now += milliseconds;
      ticks += milliseconds;
    },
  };
}

/** `localStorage` over a map. Set `full` to make it refuse writes, or `unreadable` to make it refuse reads. */
export function testStorage(entries = {}) {
  const items = new Map(Object.entries(entries));
  return {
    items,
    full: false,
    unreadable: false,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem(key) {
      if (this.unreadable) throw new Error('NS_ERROR_FAILURE');
      return items.get(key) ?? null;
    },
    removeItem: (key) => void items.delete(key),
    setItem(key, value) {
      if (this.full) throw new Error('QuotaExceededError');
      items.set(key, value);
    },
  };
}

/** A browser. Each `tab` is a new page on the same storage and clock. */
export function testDevice({ storage = testStorage(), time = testTime(), seed = 0 } = {}) {
  const dealer = testDealer(seed);
  return {
    storage,
    time,
    dealer,
    tab(game = 'takuzu') {
      const progress = new Progress({ storage: () => storage, time });
      return { progress, table: new Table(game, dealer, progress) };
    },
  };
}
