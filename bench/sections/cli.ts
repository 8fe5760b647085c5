import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { figure } from '../markdown';
import type { Findings, Run } from '../section';
import { inTurns } from '../timing';

const PUZZLES = 3000;
const ROUNDS = 3;
const MANIFEST = new URL('../../apps/cli/package.json', import.meta.url);

function generateWith(workers: number, count: number): { seconds: number; output: Buffer } {
  const { bin } = JSON.parse(readFileSync(MANIFEST, 'utf8')) as { bin: { puzzles: string } };
  const command = `generate suguru --size 15 --level expert --seed 1 --format code --count ${count} --workers ${workers}`;
  const start = performance.now();
  const output = execFileSync(
    process.execPath,
    [fileURLToPath(new URL(bin.puzzles, MANIFEST)), ...command.split(' ')],
    {
      maxBuffer: Infinity,
    },
  );
  return { seconds: (performance.now() - start) / 1000, output };
}

/** The built command on one worker and on two, by the clock, start-up included. */
export function cliSection(run: Run): Findings {
  const count = run.scaled(PUZZLES);
  const outputs = new Set<string>();
  const timeWith = (workers: number) => (): number => {
    const { seconds, output } = generateWith(workers, count);
    outputs.add(output.toString());
    return seconds;
  };
  const { slow, fast, range } = inTurns(run.scaled(ROUNDS), timeWith(1), timeWith(2));
  if (outputs.size > 1) throw new Error('One worker and two made different puzzles.');
  const work = `\`puzzles generate\`, ${figure(count)} Suguru 15×15 experts, two workers against one`;
  const measured = `${figure(fast)} s against ${figure(slow)} s; rounds ${range.map(figure).join(' to ')}×`;
  const value = slow / fast;
  return { targets: [{ work, measured, value, unit: '× faster', better: 'higher', must: 1.6 }], tables: [] };
}
