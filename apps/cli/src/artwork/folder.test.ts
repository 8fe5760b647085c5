import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { checkFolder, fillFolder } from './folder';

const HEADER = 'file,date,code,level,stars,solution\n';
let folder;
beforeEach(() => void (folder = fs.mkdtempSync(join(tmpdir(), 'puzzles-folder-'))));
afterEach(() => fs.rmSync(folder, { recursive: true }));

const at = (name) => join(folder, name);
const read = (name) => fs.readFileSync(at(name), 'utf8');
const names = () => fs.readdirSync(folder).sort();

/** Writes a stand-in for each name, with the code given. */
function fill(codes, format = 'svg') {
  const picture = (code) => () =>
    Buffer.from(format === 'svg' ? `<svg>${code}</svg>` : `${code}\nstartxref\n0`);
  const artworks = Object.entries(codes).map(([name, code]) => ({
    row: { file: `${name}.${format}`, date: '', code, level: 'easy', stars: '1' },
    pictures: { [`${name}.${format}`]: picture(code), [`${name}-solution.${format}`]: picture(code) },
  }));
  return fillFolder(artworks, { outputDir: folder, format });
}

test.each(['svg', 'pdf'])(
  'a shorter run replaces its own %s files, and keeps the rest listed',
  async (format) => {
    await fill({ '001': 'S1', '002': 'S2', '003': 'S3' }, format);
    fs.rmSync(at(`003.${format}`));
    expect(await fill({ '001': 'S4' }, format)).toEqual({
      kept: 1,
      replaced: [`001.${format}`],
      outdated: [],
    });
    expect(read('manifest.csv')).toBe(
      `${HEADER}001.${format},,S4,easy,1,001-solution.${format}\n002.${format},,S2,easy,1,002-solution.${format}\n`,
    );
    expect([read(`001.${format}`), read(`002.${format}`)]).toEqual([
      expect.stringContaining('S4'),
      expect.stringContaining('S2'),
    ]);
  },
);

test.each([
  ['001.svg', "someone else's", (path) => fs.writeFileSync(path, '<svg></svg>'), 'did not write it'],
  ['001.svg', 'a folder', (path) => fs.mkdirSync(path), 'it is a folder'],
  ['001-solution.svg', 'a link to nothing', (path) => fs.symlinkSync('gone', path), 'symbolic link'],
  ['manifest.csv', 'a link to nothing', (path) => fs.symlinkSync('gone', path), 'symbolic link'],
  ['manifest.csv', "someone else's", (path) => fs.writeFileSync(path, 'item,price\n'), 'did not write it'],
  ['manifest.csv', 'no CSV', (path) => fs.writeFileSync(path, '"'), 'did not write it'],
  [
    'manifest.csv',
    'one with a formula',
    (path) => fs.writeFileSync(path, `${HEADER}002.svg,,=1+1,easy,1,002-solution.svg\n`),
    'did not write it',
  ],
  [
    'manifest.csv',
    'one with notes',
    (path) => fs.writeFileSync(path, `${HEADER}002.svg,,S2,easy,1,sent\n`),
    'did not write it',
  ],
])('nothing is written if %s is %s', async (name, _, make, message) => {
  make(at(name));
  await expect(fill({ '001': 'S1' })).rejects.toThrow(message);
  expect(names()).toEqual([name]);
});

test('a picture that was edited is not replaced', async () => {
  await fill({ '001': 'S1' });
  const edited = read('001.svg').replace('S1', 'Mine');
  fs.writeFileSync(at('001.svg'), edited);
  await expect(fill({ '001': 'S1' })).rejects.toThrow('changed since');
  expect(read('001.svg')).toBe(edited);
});

test('of two runs at once, neither loses rows of the other', async () => {
  const results = await Promise.allSettled([fill({ '001': 'S1' }), fill({ '002': 'S2', '003': 'S3' })]);
  expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  const listed = read('manifest.csv').match(/^\d+\.svg/gm);
  expect(names().filter((name) => !/solution|manifest/.test(name))).toEqual(listed);
});

test('a file is no folder, and the manifest is no input', async () => {
  await fill({ '001': 'S1' });
  await expect(checkFolder(at('001.svg'))).rejects.toThrow('it is a file');
  await expect(checkFolder(folder, { inputs: [at('manifest.csv')] })).rejects.toThrow('both an input');
});

test('a number that another format or padding has for another puzzle is reported', async () => {
  await fill({ '001': 'S1', '002': 'S2', '999': 'S3' }, 'pdf');
  const { outdated } = await fill({ '001': 'S1', '002': 'S4', '0999': 'S5' });
  expect(outdated).toEqual(['002.pdf', '999.pdf']);
});
