import { cellName, LOCALES } from '@puzzles/grid';
import { GAME_NAMES } from '@puzzles/grid/internal';
import { explain, loadWording } from '@puzzles/hints/lazy';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import { describe, expect, test } from 'vitest';
import { techniquesOf } from '../learn/cores';
import { readDiagram } from '../learn/diagram';
import { EXAMPLES } from './examples';
import { workedExample } from './worked-example';

const wordings = await Promise.all(LOCALES.map(loadWording));

describe.each(GAME_NAMES)('%s', (game) => {
  test.each(techniquesOf(game))('the example of %s shows it as the simplest step', (technique) => {
    const { puzzle, struck } = readDiagram(EXAMPLES[game][technique]);
    // A reader can work out every note from the board.
    expect(struck).toEqual([]);
    expect({ takuzu, suguru }[game].nextStep(puzzle, { grid: puzzle.givens }).technique).toBe(technique);

    for (const wording of wordings) {
      const { clue, frames } = workedExample(game, technique, wording);
      const { nudge, text } = explain(puzzle, clue, wording);
      expect(clue.technique).toBe(technique);
      expect(frames.map((frame) => frame.text).join(' ')).toBe(`${nudge} ${text}`);
      const concludes = frames.map(({ soFar }) => {
        const { place, eliminate, suppose } = { ...clue, ...soFar };
        return !suppose && place.length + eliminate.length > 0;
      });
      expect(concludes.indexOf(true)).toBe(frames.length - 1);
    }
  });

  test.each(wordings)('a what-if comes link by link in $locale', (wording) => {
    const { puzzle, clue, frames } = workedExample(game, 'what-if', wording);
    const [, supposition, ...links] = frames.slice(0, -2);
    expect(supposition.soFar.chain).toEqual([]);
    expect(links).toHaveLength(clue.chain.length);
    links.forEach(({ text, soFar }, index) => {
      expect(soFar).toMatchObject({ chain: clue.chain.slice(0, index + 1), deadEnd: [] });
      expect(text).toContain(cellName(clue.chain[index].cell, puzzle.width));
    });
    expect({ ...clue, ...frames.at(-2).soFar }).toMatchObject({ chain: clue.chain, deadEnd: clue.deadEnd });
  });
});
