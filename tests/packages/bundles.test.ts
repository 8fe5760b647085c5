import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, inject, test } from 'vitest';

/** A piece of text that only each part of the engines has. */
const PARTS = {
  'Takuzu generator': 'Takuzu of ',
  'Suguru generator': 'Suguru of ',
  'Takuzu techniques': 'last-of-kind',
  'Suguru techniques': 'touching-pair',
  'drawn layouts': 'The layout cannot be filled',
  counters: 'gaveUp',
  codes: 'cut or mistyped',
  readers: 'AMBIGUOUS_TEXT',
  repairs: 'repairsComplete',
};
const TECHNIQUES = ['Takuzu techniques', 'Suguru techniques'];

const partsIn = ({ code }) => Object.keys(PARTS).filter((part) => code.includes(PARTS[part]));

async function bundleOf(input) {
  const options = { write: false, modulePreload: false, rolldownOptions: { input } };
  return (await build({ configFile: false, logLevel: 'silent', build: options })).output;
}

/** The chunks of a program that imports one function from the installed packages, its entry first. */
async function bundle(name, from) {
  const input = join(inject('project'), `only-${name}-${from.replace(/\W/g, '-')}.js`);
  writeFileSync(input, `import { ${name} } from '${from}'; console.log(${name});`);
  return bundleOf(input);
}

test.for([
  ['isSolved', []],
  ['transform', []],
  ['decode', ['codes']],
  ['countSolutions', ['counters']],
  ['grade', TECHNIQUES],
  ['prove', [...TECHNIQUES, 'counters']],
  ['analyse', [...TECHNIQUES, 'counters', 'repairs']],
  ['generate', ['Takuzu generator', 'Suguru generator', ...TECHNIQUES, 'drawn layouts']],
  ['parse', ['codes', 'readers']],
])('a bundle of %s from @puzzles/games carries only what it needs', async ([name, parts]) => {
  expect((await bundle(name, '@puzzles/games')).flatMap(partsIn)).toEqual(parts);
});

test('@puzzles/games/lazy keeps each generator in a chunk of its own', async () => {
  const [entry, ...others] = (await bundle('generate', '@puzzles/games/lazy')).map(partsIn);
  expect(entry).toEqual([]);
  expect(others.filter((parts) => parts.length > 0).sort()).toEqual([
    ['Suguru generator', 'Suguru techniques'],
    ['Takuzu generator', 'Takuzu techniques'],
    ['drawn layouts'],
  ]);
});

test.for([
  ['toSvg', false],
  ['createPdf', false],
  ['fillBook', true],
])('whether a bundle of %s from @puzzles/print has the generators and Valibot is %s', async ([name, has]) => {
  const code = (await bundle(name, '@puzzles/print')).map((chunk) => chunk.code).join();
  const marks = [PARTS['Takuzu generator'], PARTS['Suguru generator'], '~standard'];
  expect(marks.map((mark) => code.includes(mark))).toEqual([has, has, has]);
});

test('@puzzles/scan weighs under 400 kB gzipped with its decoders and all that it imports', async () => {
  const input = join(inject('project'), 'all-of-scan.js');
  const imports = `import * as scan from '@puzzles/scan'; import * as decode from '@puzzles/scan/decode';`;
  writeFileSync(input, `${imports} console.log(scan, decode);`);
  const files = await bundleOf(input);
  // A file of another type would have to be fetched.
  expect(files.filter(({ type }) => type !== 'chunk')).toEqual([]);
  expect(files.reduce((sum, { code }) => sum + gzipSync(code).length, 0)).toBeLessThan(400_000);
});

test.for([
  ['inspectPicture', '@puzzles/scan', false, []],
  ['decodePicture', '@puzzles/scan/decode', true, []],
  ['scan', '@puzzles/scan', false, [...TECHNIQUES, 'counters']],
])('a bundle of %s from %s carries only what it needs', async ([name, from, hasDecoders, parts]) => {
  const chunks = await bundle(name, from);
  expect(chunks.some(({ code }) => code.includes('WebAssembly'))).toBe(hasDecoders);
  expect(chunks.flatMap(partsIn)).toEqual(parts);
});
