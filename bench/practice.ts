// `npm run practice`: renews the stock of practice positions, and reports how long a fresh one takes to find.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { GameName } from '@puzzles/grid';
import { techniquesOf } from '../apps/web/src/lib/learn/cores';
import { writeDiagram } from '../apps/web/src/lib/learn/diagram';
import { findDiagram } from '../apps/web/src/lib/learn/search';
import { figure, table, tidy } from './markdown';

const POSITIONS = 16;
const FILE = fileURLToPath(new URL('../apps/web/src/lib/learn/stock.json', import.meta.url));

const rows: string[][] = [];

function stockOf(game: GameName): Record<string, string[]> {
  const stock: Record<string, string[]> = {};
  for (const technique of techniquesOf(game)) {
    const found = new Set<string>();
    const before = process.cpuUsage();
    let searches = 0;
    while (found.size < POSITIONS) {
      const diagram = findDiagram(game, technique, `stock ${technique} ${searches++}`);
      if (diagram) found.add(writeDiagram(diagram));
    }
    const milliseconds = process.cpuUsage(before).user / 1000 / POSITIONS;
    rows.push([game, technique, figure(milliseconds), `${POSITIONS} of ${searches}`]);
    stock[technique] = [...found];
  }
  return stock;
}

writeFileSync(
  FILE,
  await tidy(JSON.stringify({ takuzu: stockOf('takuzu'), suguru: stockOf('suguru') }), FILE),
);
console.log(
  table('Practice positions', ['Game', 'Technique', 'CPU ms each', 'Searches that found one'], rows),
);
