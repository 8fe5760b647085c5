// `npm run practice`: rewrites the stored exercises, and reports how long a new one takes to find.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { GAME_NAMES } from '@puzzles/grid/internal';
import { deepTechniquesOf, findExercise, type DeepTechnique, type GameName } from '@puzzles/practice';
import { writeDiagram } from '../packages/practice/src/diagram';
import { figure, table, tidy } from './markdown';

const EXERCISES = 16;
const FILE = fileURLToPath(new URL('../packages/practice/src/stored.json', import.meta.url));

const rows: string[][] = [];

function findPositions(game: GameName, technique: DeepTechnique): string[] {
  const found = new Set<string>();
  const before = process.cpuUsage();
  for (let search = 0; found.size < EXERCISES; search++)
    found.add(writeDiagram(findExercise(game, technique, { seed: `stock ${technique} ${search}` })));
  rows.push([game, technique, figure(process.cpuUsage(before).user / 1000 / EXERCISES)]);
  return [...found];
}

const stored = GAME_NAMES.map((game) => [
  game,
  Object.fromEntries(deepTechniquesOf(game).map((id) => [id, findPositions(game, id)])),
]);

writeFileSync(FILE, await tidy(JSON.stringify(Object.fromEntries(stored)), FILE));
console.log(table('Finding an exercise', ['Game', 'Technique', 'CPU ms each'], rows));
