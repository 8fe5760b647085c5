import { cellName, LOCALES } from '@puzzles/grid';
import { grade as gradeSuguru } from '@puzzles/suguru-core';
import { grade as gradeTakuzu } from '@puzzles/takuzu-core';
import { expect, test } from 'vitest';
import { firstGame, stagesDone } from './first-game';

test.each([
  ['takuzu', ['D4=1', 'C4=0', 'C6=0 F6=0', 'B4=1 B5=0'], [0, 1, 2], gradeTakuzu],
  ['suguru', ['E3=1', 'D5=4', 'B2=5', 'E2=3'], [0, 1], gradeSuguru],
])(
  'the first %s makes the moves that its text describes, teaches every rule and ends easily',
  async (game, moves, rules, grade) => {
    const { deal, stages } = firstGame(game);
    const { width, givens } = deal.puzzle;
    const written = ({ clue }) =>
      clue.place.map(({ cell, value }) => `${cellName(cell, width)}=${value}`).join(' ');
    expect(stages.map(written)).toEqual(moves);
    expect([...new Set(stages.map(({ rule }) => rule))]).toEqual(rules);

    const grid = [...givens];
    for (const [done, { clue }] of stages.entries()) {
      expect(stagesDone(stages, grid)).toBe(done);
      for (const { cell, value } of clue.place) grid[cell] = value;
    }
    expect(stagesDone(stages, grid)).toBe(stages.length);
    expect(grade({ ...deal.puzzle, givens: grid })).toBe('easy');

    grid[stages[1].clue.place[0].cell] = null;
    expect(stagesDone(stages, grid)).toBe(1);

    for (const locale of LOCALES) {
      const { messages } = await import(`./locales/${locale}.ts`);
      expect(messages.firstGame.stages[game]).toHaveLength(stages.length);
    }
  },
);
