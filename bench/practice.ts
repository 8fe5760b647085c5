// `npm run practice`: adds stored exercises where a technique has too few, and reports how long a new one takes to find.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { GAME_NAMES } from '@puzzles/games';
import { practiceTechniques, findExercise, type PracticeTechnique, type GameName } from '@puzzles/practice';
import { writeDiagram } from '../packages/practice/src/diagram';
import { figure, table, tidy } from './markdown';

const EXERCISES = 16;
const FILE = fileURLToPath(new URL('../packages/practice/src/stored.json', import.meta.url));

const kept: Record<GameName, Record<string, string[] | undefined>> = JSON.parse(readFileSync(FILE, 'utf8'));
const rows: string[][] = [];

function findPositions(game: GameName, technique: PracticeTechnique): string[] {
  const found = new Set<string>();
  const before = process.cpuUsage();
  for (let search = 0; found.size < EXERCISES; search++)
    found.add(writeDiagram(findExercise(game, technique, { seed: `stock ${technique} ${search}` })));
  rows.push([game, technique, figure(process.cpuUsage(before).user / 1000 / EXERCISES)]);
  // The stored ones come first, so that a change to the generators or the solver never replaces one.
  return [...new Set([...(kept[game][technique] ?? []), ...found])].slice(0, EXERCISES);
}

const stored = GAME_NAMES.map((game) => [
  game,
  Object.fromEntries(practiceTechniques(game).map((id) => [id, findPositions(game, id)])),
]);

writeFileSync(FILE, await tidy(JSON.stringify(Object.fromEntries(stored)), FILE));
console.log(table('Finding an exercise', ['Game', 'Technique', 'CPU ms each'], rows));
