// `npm run levels`: measures each level's share of givens and number of steps, for the guides to show.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { LEVELS, type Level } from '@puzzles/grid';
import { walkthrough } from '@puzzles/hints';
import { samplesOf, suguruOf, takuzuOf, type Combination } from './combinations';
import { tidy } from './markdown';

const PUZZLES = 150;
const FILE = fileURLToPath(new URL('../apps/web/src/lib/guide/level-figures.json', import.meta.url));

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function levelFigures(combination: Combination): { givens: number; steps: number } {
  const puzzles = samplesOf(combination, PUZZLES).map(({ puzzle }) => puzzle);
  const shares = puzzles.map(({ givens }) => mean(givens.map((given) => (given === null ? 0 : 1))));
  const steps = puzzles.map((puzzle) => walkthrough(puzzle).filter(({ kind }) => kind === 'step').length);
  return { givens: Math.round(mean(shares) * 100) / 100, steps: Math.round(mean(steps)) };
}

function gameFigures(size: number, combinationOf: (size: number, level: Level) => Combination): object {
  const levels = LEVELS.map((level) => [level, levelFigures(combinationOf(size, level))]);
  return { size, puzzles: PUZZLES, levels: Object.fromEntries(levels) };
}

const json = await tidy(
  JSON.stringify({ takuzu: gameFigures(10, takuzuOf), suguru: gameFigures(8, suguruOf) }),
  FILE,
);
writeFileSync(FILE, json);
console.log(json);
