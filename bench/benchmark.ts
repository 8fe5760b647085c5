// `npm run bench`: measures the built packages beside Unruly, and the site beside a bare page.
// docs/performance.md has the method.
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, type } from 'node:os';
import { fileURLToPath } from 'node:url';
import { countOption, readArguments, refuse } from './arguments';
import { figure, tidy, verdictTable } from './markdown';
import type { Findings, Run, Section } from './section';
import { bookSection } from './sections/book';
import { browserSection } from './sections/browser';
import { cliSection } from './sections/cli';
import { countSection } from './sections/count';
import { difficultySection } from './sections/difficulty';
import { generateSection } from './sections/generate';
import { signsSection } from './sections/signs';
import { hintsSection } from './sections/hints';
import { memorySection } from './sections/memory';
import { pdfSection } from './sections/pdf';
import { scanSection } from './sections/scan';
import { findUnruly, timeUnruly } from './unruly';

/** Sections whose figures stand together in the page, between the comments `MARKER:start` and `MARKER:end`. */
interface Block {
  marker: string;
  usesUnruly: boolean;
  sections: Record<string, Section>;
}

const BLOCKS: Block[] = [
  {
    marker: 'figures',
    usesUnruly: true,
    sections: {
      generate: generateSection,
      signs: signsSection,
      difficulty: difficultySection,
      hints: hintsSection,
      count: countSection,
      pdf: pdfSection,
      book: bookSection,
      cli: cliSection,
      memory: memorySection,
    },
  },
  { marker: 'scan-figures', usesUnruly: true, sections: { scan: scanSection } },
  { marker: 'browser-figures', usesUnruly: false, sections: { browser: browserSection } },
];
const PAGE = fileURLToPath(new URL('../docs/performance.md', import.meta.url));

const namesIn = ({ sections }: Block): string[] => Object.keys(sections);
const figuresOf = ({ marker }: Block): RegExp =>
  new RegExp(`(?<=<!-- ${marker}:start -->\\n)[^]*(?=<!-- ${marker}:end -->)`);

const names = BLOCKS.flatMap(namesIn);
const usage = `npm run bench -- [${names.join('] [')}] [--percent 100] [--write]`;
const { values, positionals } = readArguments(usage, {
  allowPositionals: true,
  options: { percent: { type: 'string', default: '100' }, write: { type: 'boolean', default: false } },
});
const percent = countOption('percent', values.percent);
const unknown = positionals.find((name) => !names.includes(name));
if (unknown !== undefined) refuse(`There is no section "${unknown}".\nUsage: ${usage}`);
const asked = (name: string): boolean => positionals.length === 0 || positionals.includes(name);
const blocks = BLOCKS.filter((block) => namesIn(block).some(asked));
for (const block of values.write ? blocks : []) {
  if (!namesIn(block).every(asked))
    refuse(`--write replaces these sections' figures together: ${namesIn(block).join(', ')}.`);
  if (!figuresOf(block).test(readFileSync(PAGE, 'utf8')))
    refuse(`${PAGE} has lost its ${block.marker} markers.`);
}

const unruly = blocks.some((block) => block.usesUnruly) ? findUnruly() : null;
const run: Run = {
  scaled: (full) => Math.ceil((full * percent) / 100),
  unruly,
  u: unruly === null ? null : timeUnruly(unruly, 14),
};

/** The machine and the settings of this run. */
function conditions(block: Block): string {
  const { u } = run;
  const unit = u === null ? 'Unruly was not found, so these are plain times.' : `**U** was ${figure(u)} ms.`;
  return [
    `Measured on ${cpus()[0]?.model.trim() ?? process.arch} with ${availableParallelism()} cores, ${type()} and Node ${process.versions.node}.`,
    ...(block.usesUnruly ? [unit] : []),
    ...(percent === 100 ? [] : [`This run did ${percent}% of the usual work.`]),
  ].join('\n');
}

for (const block of blocks) {
  const findings: Findings[] = [];
  for (const [name, section] of Object.entries(block.sections)) {
    if (!asked(name)) continue;
    console.error(`Measuring: ${name}`);
    findings.push(await section(run));
  }
  const report = [
    `${conditions(block)}\n`,
    verdictTable(findings.flatMap(({ targets }) => targets)),
    ...findings.flatMap(({ tables }) => tables),
  ].join('\n');
  console.log(await tidy(report, PAGE));
  if (values.write) {
    const page = readFileSync(PAGE, 'utf8').replace(figuresOf(block), () => `\n${report}\n`);
    writeFileSync(PAGE, await tidy(page, PAGE));
  }
}
