import { cellName, LOCALES } from '@puzzles/grid';
import { expect, test } from 'vitest';
import { explain, explainAnalysis, loadWording, techniqueName } from './lazy';
import { ANALYSES } from './testing/analyses';
import { exampleClues } from './testing/examples';
import { CORES } from './testing/trails';

const examples = exampleClues();
const english = await loadWording('en');
const namesIn = (text) => [...new Set(text.match(/\b[A-Z]\d+\b/g))].sort();

test('the examples use every technique and every message', () => {
  for (const [game, { TECHNIQUES }] of Object.entries(CORES)) {
    const used = examples.filter(({ puzzle }) => puzzle.game === game).map(({ clue }) => clue.technique);
    expect(used).toEqual(expect.arrayContaining(Object.keys(TECHNIQUES)));
  }
  const said = examples.flatMap(({ clue: { script } }) =>
    [script.nudge, ...script.reasons].map(([name]) => name),
  );
  const recording = {
    ...english,
    messages: (symbols) =>
      new Proxy(english.messages(symbols), { get: (all, name) => said.push(name) && all[name] }),
  };
  for (const { puzzle, analysis } of ANALYSES) explainAnalysis(puzzle, analysis, recording);
  expect(Object.keys(english.messages('shapes')).filter((name) => !said.includes(name))).toEqual([]);
});

for (const locale of LOCALES) {
  test.each(['shapes', 'digits', 'letters'])(
    `${locale} words every example with %s, naming the same cells`,
    async (symbols) => {
      const wording = await loadWording(locale);
      expect(wording.locale).toBe(locale);
      for (const { puzzle, clue } of examples) {
        const { title, nudge, text } = explain(puzzle, clue, wording, { symbols });
        const original = explain(puzzle, clue, english);
        expect(title).not.toBe('');
        for (const words of [nudge, text]) {
          expect(words).toMatch(/^\p{Lu}.*\.$/u);
          expect(words).not.toMatch(/undefined|NaN|object|[${}]| {2}| [,.]|,\S|\. \p{Ll}/u);
        }
        expect(namesIn(text)).toEqual(namesIn(original.text));
        expect(namesIn(nudge)).toEqual(namesIn(original.nudge));
        if (locale !== 'en') expect(text).not.toBe(original.text);
        if (symbols !== 'shapes')
          expect(text).not.toMatch(/\b(dis[cq]|ring|an[eé][li]|anneau|aro|punkt|stip)/i);
      }
    },
  );

  test(`${locale} has a short name of its own for each technique`, async () => {
    const wording = await loadWording(locale);
    for (const [game, { TECHNIQUES }] of Object.entries(CORES)) {
      const names = [...Object.keys(TECHNIQUES), 'deep-what-if'].map((technique) =>
        techniqueName(game, technique, wording),
      );
      expect(new Set(names).size).toBe(names.length);
      expect(names.filter((name) => name.length > 20)).toEqual([]);
    }
  });
}

test('the text names every cell that changes, and the nudge points at a whole line or region around one', () => {
  for (const { puzzle, clue } of examples) {
    const { text, focus, evidence, area, kind } = explain(puzzle, clue, english);
    // Lost notes may be in any number of cells, so only the first is named.
    const named = kind === 'lost-note' ? focus.slice(0, 1) : focus;
    expect(namesIn(text)).toEqual(expect.arrayContaining(named.map((cell) => cellName(cell, puzzle.width))));
    expect(evidence.filter((cell) => focus.includes(cell))).toEqual([]);
    if (kind === 'solved' || kind === 'stuck') continue;
    const whole =
      puzzle.regions?.filter((region) => region === puzzle.regions[area[0]]).length ?? puzzle.width;
    expect(area).toHaveLength(whole);
    expect(area.some((cell) => [...focus, ...evidence].includes(cell))).toBe(true);
  }
});

test('bad clues, wordings, techniques and languages are refused', async () => {
  const [{ puzzle, clue }] = examples;
  const refused = expect.objectContaining({ code: 'BAD_OPTION' });
  expect(() => explain(puzzle, null, english)).toThrow(refused);
  expect(() => explain(puzzle, explain(puzzle, clue, english), english)).toThrow(refused);
  expect(() => explain(puzzle, { ...clue, script: { nudge: ['lookAlong'], reasons: [] } }, english)).toThrow(
    refused,
  );
  expect(() => explain(puzzle, { ...clue, kind: 'riddle' }, english)).toThrow(refused);
  expect(() => explain(puzzle, clue, loadWording('en'))).toThrow(refused);
  expect(() => explain(puzzle, clue, english, { symbols: 'stars' })).toThrow(refused);
  expect(() => techniqueName('takuzu', 'pointing', english)).toThrow(refused);
  expect(() => techniqueName('sudoku', 'pair', english)).toThrow(refused);
  await expect(loadWording('ja')).rejects.toThrow(refused);
});

test('a what-if comes in parts that make up its text, and that name each entry as it is drawn', () => {
  const whatIfs = examples.filter(({ clue }) => clue.suppose);
  expect(whatIfs.length).toBeGreaterThan(10);
  for (const { puzzle, clue } of whatIfs) {
    const { parts, text, chain, chainStrikes = [] } = explain(puzzle, clue, english);
    expect(parts.map((part) => part.text).join(' ')).toBe(text);
    expect(parts[0]).toMatchObject({ chain: 0, strikes: 0 });
    expect(parts.at(-1)).toMatchObject({ chain: chain.length, strikes: chainStrikes.length });
    parts.slice(1).forEach((part, index) => {
      const added = [
        ...chain.slice(parts[index].chain, part.chain),
        ...chainStrikes.slice(parts[index].strikes, part.strikes),
      ];
      expect(namesIn(part.text)).toEqual(
        expect.arrayContaining(added.map(({ cell }) => cellName(cell, puzzle.width))),
      );
    });
  }
});
