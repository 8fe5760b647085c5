import { GAME_NAMES } from '@puzzles/grid/internal';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import { describe, expect, test } from 'vitest';
import { techniquesOf } from './cores';
import { positionOf, writeDiagram } from './diagram';
import { findDiagram } from './search';

describe.each(GAME_NAMES)('%s', (game) => {
  test.each(techniquesOf(game))('finds a position whose next step is %s', (technique) => {
    // One search in three for a hidden triple ends empty-handed, and the supply then starts another.
    let diagram = null;
    for (let seed = 0; !diagram && seed < 10; seed++) diagram = findDiagram(game, technique, seed);
    const step = { takuzu, suguru }[game].nextStep(diagram.puzzle, positionOf(diagram));
    expect(step.technique).toBe(technique);
  });

  test('each seed gives its own position, with a what-if that can be followed', () => {
    const found = Array.from({ length: 10 }, (_, seed) => findDiagram(game, 'what-if', seed));
    expect(new Set(found.map(writeDiagram)).size).toBe(10);
    for (const diagram of found)
      expect(
        { takuzu, suguru }[game].nextStep(diagram.puzzle, positionOf(diagram)).chain.length,
      ).toBeLessThan(6);
  });
});

test.each(['hidden-single', 'naked-single'])('a %s can be found without notes', (technique) => {
  for (let seed = 0; seed < 10; seed++) expect(findDiagram('suguru', technique, seed).struck).toEqual([]);
});
