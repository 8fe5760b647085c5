import { nextStep } from '@puzzles/games';
import { cellName, cellNamed, LOCALES } from '@puzzles/grid';
import { GAME_NAMES } from '@puzzles/grid/internal';
import { explain } from '@puzzles/hints/lazy';
import { describe, expect, test } from 'vitest';
import { refusedAs } from '../../grid/src/testing/refusal';
import { practiceTechniques, loadPracticeWording, workedExample } from './index';

const wordings = await Promise.all(LOCALES.map(loadPracticeWording));

describe.each(GAME_NAMES)('%s', (game) => {
  test.each(practiceTechniques(game))('the example of %s shows it as the simplest step', (technique) => {
    const { puzzle } = workedExample(game, technique, wordings[0]);
    // The position has no notes, so a reader can work out every candidate from the board.
    expect(nextStep(puzzle, { grid: puzzle.givens }, { deep: true }).technique).toBe(technique);

    for (const wording of wordings) {
      const { clue, frames } = workedExample(game, technique, wording);
      const { nudge, text } = explain(puzzle, clue, wording.hints);
      expect(clue.technique).toBe(technique);
      expect(frames.map((frame) => frame.text).join(' ')).toBe(`${nudge} ${text}`);
      const concludes = frames.map(({ overrides }) => {
        const { place, eliminate, suppose } = { ...clue, ...overrides };
        return !suppose && place.length + eliminate.length > 0;
      });
      expect(concludes.indexOf(true)).toBe(frames.length - 1);
    }
  });

  test.each(wordings)('a what-if is shown one link at a time in $locale', (wording) => {
    const { puzzle, clue, frames } = workedExample(game, 'what-if', wording);
    const [, supposition, ...links] = frames.slice(0, -2);
    expect(supposition.overrides.chain).toEqual([]);
    expect(links).toHaveLength(clue.chain.length);
    links.forEach(({ text, overrides }, index) => {
      expect(overrides).toMatchObject({ chain: clue.chain.slice(0, index + 1), deadEnd: [] });
      expect(text).toContain(cellName(clue.chain[index].cell, puzzle.width));
    });
    expect({ ...clue, ...frames.at(-2).overrides }).toMatchObject({
      chain: clue.chain,
      deadEnd: clue.deadEnd,
    });
  });
});

test.each(wordings)(
  'a deep what-if draws each entry and strike with its own sentence in $locale',
  (wording) => {
    const drawn = (game) => {
      const { clue, frames } = workedExample(game, 'deep-what-if', wording);
      return frames.slice(1, -1).map(({ overrides }) => {
        const { chain, chainStrikes = [], deadEnd } = { ...clue, ...overrides };
        return `${chain.length}+${chainStrikes.length}${deadEnd.length > 0 ? '!' : ''}`;
      });
    };
    expect(drawn('takuzu')).toEqual(['0+0', '0+0', '0+0', '2+0', '3+0', '4+0', '4+0!']);
    expect(drawn('suguru')).toEqual(['0+0', '1+0', '1+0', '1+0', '1+0', '1+2', '1+2', '1+2!']);
  },
);

test('a pair that arises in a chain is drawn without the candidate that the supposition takes', () => {
  const { puzzle, frames } = workedExample('suguru', 'deep-what-if', wordings[0]);
  const { overrides } = frames.find(({ text }) => text.startsWith('D4 and C5 touch'));
  expect(overrides.eliminate).toEqual([{ cell: cellNamed('D4', puzzle), value: 4 }]);
});

test('a technique of the other game and a missing wording are refused', () => {
  expect(() => workedExample('suguru', 'pair', wordings[0])).toThrow(
    refusedAs('BAD_OPTION', 'suguru technique'),
  );
  expect(() => workedExample('takuzu', 'pair')).toThrow(refusedAs('BAD_OPTION', 'loadPracticeWording'));
});
