import type { GameName, Seed } from '@puzzles/grid';
import type { Technique } from '@puzzles/hints/lazy';
import { expose } from 'comlink';
import { writeDiagram } from './diagram';
import { findDiagram } from './search';

function search(game: GameName, technique: Technique, seed: Seed): string | null {
  const diagram = findDiagram(game, technique, seed);
  return diagram && writeDiagram(diagram);
}

export type Search = typeof search;

expose(search);
