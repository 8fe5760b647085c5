// `npm run bench`: measures the built packages beside Unruly. docs/performance.md has the method.
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, type } from 'node:os';
import { fileURLToPath } from 'node:url';
import { countOption, readArguments, refuse } from './arguments';
import { figure, tidy, verdictTable } from './markdown';
import type { Findings, Run, Section } from './section';
import { browserSection } from './sections/browser';
import { cliSection } from './sections/cli';
import { countSection } from './sections/count';
import { generateSection } from './sections/generate';
import { hintsSection } from './sections/hints';
import { memorySection } from './sections/memory';
import { pdfSection } from './sections/pdf';
import { findUnruly, timeUnruly } from './unruly';

const SECTIONS: Record<string, Section> = {
  generate: generateSection,
  hints: hintsSection,
  count: countSection,
  pdf: pdfSection,
  cli: cliSection,
  memory: memorySection,
  browser: browserSection,
};
const PAGE = fileURLToPath(new URL('../docs/performance.md', import.meta.url));
const FIGURES = /(?<=<!-- figures:start -->\n)[^]*(?=<!-- figures:end -->)/;

const usage = `npm run bench -- [${Object.keys(SECTIONS).join('] [')}] [--percent 100] [--write]`;
const { values, positionals } = readArguments(usage, {
  allowPositionals: true,
  options: { percent: { type: 'string', default: '100' }, write: { type: 'boolean', default: false } },
});
const percent = countOption('percent', values.percent);
const unknown = positionals.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown !== undefined) refuse(`There is no section "${unknown}".\nUsage: ${usage}`);
if (values.write && positionals.length > 0) refuse('--write replaces every figure, so it takes no sections.');
if (values.write && !FIGURES.test(readFileSync(PAGE, 'utf8')))
  refuse(`${PAGE} has lost its figures markers.`);

const unruly = findUnruly();
const run: Run = {
  scaled: (full) => Math.ceil((full * percent) / 100),
  unruly,
  u: unruly === null ? null : timeUnruly(unruly, 14),
};

/** The machine and the settings of this run. */
function conditions(): string {
  const { u } = run;
  return [
    `Measured on ${cpus()[0]?.model.trim() ?? process.arch} with ${availableParallelism()} cores, ${type()} and Node ${process.versions.node}.`,
    u === null ? 'Unruly was not found, so these are plain times.' : `**U** was ${figure(u)} ms.`,
    ...(percent === 100 ? [] : [`This run did ${percent}% of the usual work.`]),
  ].join('\n');
}

const findings: Findings[] = [];
for (const [name, section] of Object.entries(SECTIONS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.error(`Measuring: ${name}`);
  findings.push(await section(run));
}
const report = [
  `${conditions()}\n`,
  verdictTable(findings.flatMap(({ targets }) => targets)),
  ...findings.flatMap(({ tables }) => tables),
].join('\n');
console.log(await tidy(report, PAGE));
if (values.write) {
  const page = readFileSync(PAGE, 'utf8').replace(FIGURES, () => `\n${report}\n`);
  writeFileSync(PAGE, await tidy(page, PAGE));
}
