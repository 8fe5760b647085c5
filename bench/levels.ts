// `npm run levels`: measures the stars, share of givens and number of steps of what the site deals, for the guides.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { generate, rate, type GameName, type Level, type Stars } from '@puzzles/games';
import { LEVELS } from '@puzzles/grid';
import { walkthrough } from '@puzzles/hints';
import { STARS_OF_LEVEL } from '@puzzles/play';
import { tidy } from './markdown';

const PUZZLES = 150;
const FILE = fileURLToPath(new URL('../apps/web/src/lib/guide/level-figures.json', import.meta.url));

type Request = { level: Level } | { stars: Stars };

/** What `defaultDealer` asks for. It cannot be called here, since it goes by level alone when given a seed. */
function requestFor(level: Level | 'master'): Request {
  if (level === 'master') return { stars: 7 };
  const stars = STARS_OF_LEVEL[level];
  return stars ? { stars } : { level };
}

interface Figures {
  /** The fewest and the most, or one number if they are the same. */
  stars: number[];
  givens: number;
  steps: number;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function levelFigures(game: GameName, size: number, request: Request): Figures {
  const puzzles = Array.from(
    { length: PUZZLES },
    (_, seed) => generate({ game, size, ...request, seed }).puzzle,
  );
  const stars = puzzles.flatMap((puzzle) => rate(puzzle)?.stars ?? []);
  const shares = puzzles.map(({ givens }) => mean(givens.map((given) => (given === null ? 0 : 1))));
  const steps = puzzles.map((puzzle) => walkthrough(puzzle).filter(({ kind }) => kind === 'step').length);
  return {
    stars: [...new Set([Math.min(...stars), Math.max(...stars)])],
    givens: Math.round(mean(shares) * 100) / 100,
    steps: Math.round(mean(steps)),
  };
}

function gameFigures(game: GameName, size: number): object {
  const levels = [...LEVELS, 'master' as const].map((level) => [
    level,
    levelFigures(game, size, requestFor(level)),
  ]);
  return { size, puzzles: PUZZLES, levels: Object.fromEntries(levels) };
}

const json = await tidy(
  JSON.stringify({ takuzu: gameFigures('takuzu', 10), suguru: gameFigures('suguru', 8) }),
  FILE,
);
writeFileSync(FILE, json);
console.log(json);
