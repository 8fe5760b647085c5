import { GAME_NAMES } from '@puzzles/grid/internal';
import { describe, expect, test } from 'vitest';
import { CORES, techniquesOf } from './cores';
import { readDiagram, simplestTechnique, solutionOf, writeDiagram } from './diagram';
import { SYMMETRIES, transform } from './symmetry';
import { topicOf } from './topic';

describe.each(GAME_NAMES)('%s', (game) => {
  test.each(techniquesOf(game))('%s is the simplest step in all its stock, however turned', (technique) => {
    const { stock } = topicOf(game, technique);
    expect(new Set(stock).size).toBeGreaterThanOrEqual(SYMMETRIES);
    stock.forEach((written, index) => {
      expect(writeDiagram(readDiagram(written))).toBe(written);
      const turned = transform(readDiagram(written), index);
      expect(simplestTechnique(turned)).toBe(technique);
      const solution = solutionOf(turned);
      expect(solution).toBeDefined();
      expect(turned.struck.filter(({ cell, value }) => solution[cell] === value)).toEqual([]);
      if (!/^(naked|hidden)-triple$/.test(technique))
        expect(CORES[game].countSolutions(turned.puzzle).solutions).toHaveLength(1);
    });
  });
});

test('a Takuzu has sixteen shapes and a Suguru eight', () => {
  const shapes = (game) => {
    const diagram = readDiagram(topicOf(game, 'what-if').stock[0]);
    return new Set(Array.from({ length: SYMMETRIES }, (_, each) => writeDiagram(transform(diagram, each))))
      .size;
  };
  expect(GAME_NAMES.map(shapes)).toEqual([16, 8]);
});

test('the task says what the technique does', () => {
  const tasks = ['naked-single', 'pointing', 'what-if'].map((id) => topicOf('suguru', id).task);
  expect(tasks).toEqual(['place', 'strike', 'suppose']);
});
