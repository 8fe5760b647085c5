// `npm run limits`: on a small heap, work at each limit must succeed, and work past it must be refused for that reason.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readArguments } from './arguments';
import { LIMITS, type Job } from './limit-trials';
import { figure, table } from './markdown';

const HEAP_MB = 256;
/** The exit status for bad input. */
const REFUSED = 2;

interface Result {
  status: number | null;
  errors: string;
  megabytes: number;
  seconds: number;
}

function run({ script = '../apps/cli/dist/main.js', args, files = {} }: Job): Result {
  const cwd = mkdtempSync(join(tmpdir(), 'puzzles-limits-'));
  try {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
    const start = performance.now();
    const { status, stderr, output } = spawnSync(
      process.execPath,
      [
        // It holds for each worker thread too.
        `--max-old-space-size=${HEAP_MB}`,
        `--import=${new URL('peak-child.mjs', import.meta.url)}`,
        join(import.meta.dirname, script),
        ...args,
      ],
      { cwd, encoding: 'utf8', stdio: ['ignore', 'ignore', 'pipe', 'pipe'], maxBuffer: Infinity },
    );
    const seconds = (performance.now() - start) / 1000;
    return { status, errors: stderr, megabytes: Math.round(Number(output[3])), seconds };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** A result as a cell of the table. If it is not as expected, the command will fail. */
function judged(name: string, { status, errors, megabytes, seconds }: Result, refusal?: string): string {
  console.error(`${name}, ${refusal ? 'past' : 'at'} the limit: ${figure(seconds)} s`);
  if (refusal ? status === REFUSED && errors.includes(refusal) : status === 0)
    return `${figure(megabytes)} MB`;
  console.error(`It ended with status ${status}: ${errors.slice(0, 1000)}`);
  process.exitCode = 1;
  return '**failed**';
}

const { positionals: words } = readArguments('npm run limits -- [WORD...]', { allowPositionals: true });
const rows = LIMITS.filter(({ name }) => words.length === 0 || words.some((word) => name.includes(word))).map(
  ({ name, job, refusal }) => [name, judged(name, run(job(0))), judged(name, run(job(1)), refusal)],
);
console.log(table('Peak resident memory', ['Limit', 'At it', 'Refused past it'], rows));
