import { generate } from '@puzzles/games';
import { applyHint, hint } from '@puzzles/hints';
import { defaultDealer, Progress, Table } from '@puzzles/play';

/** What a browser stores for a player who has these settings and has come to `position` in a game of their own. */
export async function savedGame(deal, position = undefined, settings = {}) {
  const items = new Map();
  const storage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
  const progress = new Progress({ storage: () => storage });
  progress.changeSettings(settings);
  const dealer = { ...defaultDealer, generate: async () => deal };
  const table = new Table(deal.puzzle.game, { progress, dealer });
  await table.resume();
  if (position) table.session.setPosition(position);
  table.close();
  return [...items];
}

/** Puts records in a page's storage before its first load. A reload keeps what has been played since. */
export function preload(page, items) {
  return page.addInitScript((entries) => {
    if (localStorage.length === 0) for (const [key, value] of entries) localStorage.setItem(key, value);
  }, items);
}

/** The position with the longest hint in a language, of those that following the hints of a deal, or of a seed's, leads through. */
export function longestHint(options, locale) {
  const deal = options.puzzle ? options : generate(options);
  let position = { grid: deal.puzzle.givens };
  let longest = { text: '' };
  while (position.grid.includes(null)) {
    const next = hint(deal.puzzle, position, { locale });
    if (next.text.length > longest.text.length)
      longest = { deal, position, text: next.text, parts: next.parts };
    position = applyHint(deal.puzzle, position, next);
  }
  return longest;
}
