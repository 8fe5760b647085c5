import type { GameName, Seed } from '@puzzles/grid';
import { fingerprintOf } from '../fingerprints';
import { CORES, type GenerateOptions } from '../games';
import { writePuzzle, type Style } from '../output/write-puzzle';
import type { Outcome } from './outcome';

/** Make the puzzles of a seed's series. */
export interface GenerateTask extends Style {
  name: 'generate';
  game: GameName;
  options: GenerateOptions;
  seed: string;
}

/** The first draw has the seed itself, so the command and the library agree on what a seed gives. */
function seedOfDraw(seed: string, draw: number): Seed {
  if (draw > 1) return `${seed}/${draw}`;
  return /^(0|[1-9]\d{0,14})$/.test(seed) ? Number(seed) : seed;
}

/** Makes one draw of a series, counted from 1. */
export function generateOne(draw: number, task: GenerateTask): Outcome {
  const { puzzle, ...facts } = CORES[task.game].generate({
    ...task.options,
    seed: seedOfDraw(task.seed, draw),
  });
  const written = writePuzzle(puzzle, task, facts);
  const caption = `# ${puzzle.game} ${puzzle.width}x${puzzle.height}, ${facts.level}, seed ${JSON.stringify(facts.seed)}`;
  return {
    text: task.format === 'text' ? `${caption}\n${written}` : written,
    fingerprint: fingerprintOf(JSON.stringify(puzzle)),
  };
}
