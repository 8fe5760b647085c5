import type { GameName } from '@puzzles/grid';
import type { Technique } from '@puzzles/hints/lazy';
import { readDiagram } from './diagram';
import { Exercise } from './exercise';
import stocks from './stock.json';

/** What a practice page is built with, so that it downloads the stock of no other technique. */
export interface Topic {
  game: GameName;
  technique: Technique;
  /** What the learner is asked to do. */
  task: 'place' | 'suppose' | 'strike';
  /** Written diagrams, from `npm run practice`. */
  stock: string[];
}

export function topicOf(game: GameName, technique: Technique): Topic {
  const stock = (stocks[game] as Record<string, string[]>)[technique];
  const { strikes } = new Exercise(readDiagram(stock[0]), technique);
  return { game, technique, stock, task: strikes ? 'strike' : technique === 'what-if' ? 'suppose' : 'place' };
}
