import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PICTURED, plainPicture } from '../../../packages/scan/src/testing/plain-picture';
import { entryPoints } from './entry-points';
import { compile, run } from './run';

const { png, jpeg } = await plainPicture();
const PROGRAM = `
async function main() {
  const generated = [takuzu.generate({ size: 6, level: 'hard', seed: 1 }), suguru.generate({ size: 6, level: 'hard', seed: 1 })];
  for (const { puzzle, solution } of generated) {
    const code = games.encode(puzzle);
    const read = games.parse(games.format(games.decode(code)));
    const again = await games_lazy.generate({ game: read.game, size: 6, level: 'hard', seed: 1 });
    console.log(games.grade(read), games.isSolved(read, solution), games.encode(again.puzzle) === code);
    const { place } = hints.walkthrough(puzzle, { locale: 'fr' }).filter((step) => step.place.length > 0)[0];
    console.log(puzzle.game, hints.hint(puzzle, { grid: puzzle.givens }).kind, solution[place[0].cell] === place[0].value);
  }
  console.log(new TextDecoder().decode((await print.createPdf(generated)).slice(0, 5)));
  await print.createPdf([]).catch((error) => console.log(error instanceof takuzu.PuzzleError && error instanceof games.PuzzleError && error.code));
  for (const file of ${JSON.stringify([png, jpeg].map((file) => file.toString('base64')))}) {
    const bytes = Uint8Array.from(atob(file), (character) => character.charCodeAt(0));
    const { puzzle } = scan.scan(await scan_decode.decodePicture(bytes));
    console.log(scan.inspectPicture(bytes)?.format, games.format(puzzle, 'text').trim() === ${JSON.stringify(PICTURED)});
  }
  console.log('ImageData' in globalThis);
}
main();
`;
const OUTPUT =
  'hard true true\ntakuzu step true\nhard true true\nsuguru step true\n%PDF-\nBAD_OPTION\npng true\njpeg true\nfalse\n';
const ALIASES = { 'takuzu-core': 'takuzu', 'suguru-core': 'suguru' };

/** A program that loads every entry point, and then generates, reads, grades, hints, prints and scans. */
function programOf(prefix: string, commonJs: boolean, load: (alias: string, from: string) => string): string {
  const lines = entryPoints
    .filter((entry) => entry.commonJs || !commonJs)
    .map(({ name }) => load(ALIASES[name] ?? name.replace(/\W/g, '_'), prefix + name));
  return lines.join('\n') + PROGRAM;
}

/** What must work in a project that has the packages installed under names that start with `prefix`. */
export function testUse(folder: string, prefix: string, tsc: string): void {
  const imports = (alias, from) => `import * as ${alias} from '${from}';`;
  const requires = (alias, from) => `const ${alias} = require('${from}');`;
  // Without this, recent releases of Node would let a CommonJS build lean on an ES module.
  const node = (file) => run(folder, 'node', ['--no-experimental-require-module', file]);

  test.for([
    ['ESM', 'use.mjs', programOf(prefix, false, imports)],
    ['CommonJS', 'use.cjs', programOf(prefix, true, requires)],
  ])('%s generates, reads, grades, hints, prints and scans', async ([, file, program]) => {
    writeFileSync(join(folder, file), program);
    expect(await node(file)).toBe(OUTPUT);
  });

  test('strict TypeScript does the same in both kinds of module, and is told of a wrong level', async () => {
    const wrong = `// @ts-expect-error\nexport const wrong = () => suguru.generate({ level: 'tricky' });`;
    writeFileSync(join(folder, 'typed.mts'), programOf(prefix, false, imports) + wrong);
    writeFileSync(join(folder, 'typed.cts'), programOf(prefix, true, imports) + wrong);
    await compile(folder, ['typed.mts', 'typed.cts'], [], tsc);
    expect([await node('typed.mjs'), await node('typed.cjs')]).toEqual([OUTPUT, OUTPUT]);
  });

  test('the command generates, grades on several threads, prints and scans', async () => {
    const puzzles = (line) => run(folder, 'npx', ['--no', '--', 'puzzles', ...line.split(' ')]);
    expect(await puzzles('generate suguru')).toMatch(/^# suguru.*\n\+---\+/);
    await puzzles('generate suguru --size 12 --level hard --count 100 --workers 2 --output book.txt');
    expect(await puzzles('grade book.txt')).toBe('hard\n'.repeat(100));
    await puzzles('print takuzu --output pack.pdf');
    expect(readFileSync(join(folder, 'pack.pdf'), 'latin1')).toMatch(/^%PDF-/);
    writeFileSync(join(folder, 'photo.jpg'), jpeg);
    expect(await puzzles('convert photo.jpg')).toBe(`${PICTURED}\n`);
  });
}
