// `npm run soak`: every combination on the site must give a proper puzzle of its level and stars for every seed.
import { availableParallelism } from 'node:os';
import { countOption, readArguments } from './arguments';
import { startChild } from './children';
import { SOAKED } from './combinations';
import { figure } from './markdown';
import type { Batch } from './soak-child';

/** Batches are small, so that all workers finish at about the same time. */
const BATCH_SEEDS = 500;

const { values } = readArguments('npm run soak -- [--seeds 10000] [--workers N]', {
  options: {
    seeds: { type: 'string', default: '10000' },
    workers: { type: 'string', default: String(availableParallelism()) },
  },
});
const seeds = countOption('seeds', values.seeds);
const workers = countOption('workers', values.workers);

/** Low seeds of every combination come first, so that a common fault shows early. */
function* batches(): Generator<Batch> {
  for (let first = 0; first < seeds; first += BATCH_SEEDS) {
    const end = Math.min(first + BATCH_SEEDS, seeds);
    console.error(`Seeds ${figure(first)} to ${figure(end - 1)}`);
    yield* SOAKED.map((_, combination) => ({ combination, first, end }));
  }
}

const queue = batches();
let checked = 0;
let failures = 0;

async function workThroughQueue(): Promise<void> {
  const child = startChild<Batch, string[]>(new URL('soak-child.ts', import.meta.url));
  for (const batch of queue) {
    const found = await child.ask(batch);
    for (const failure of found) console.log(failure);
    checked += batch.end - batch.first;
    failures += found.length;
  }
  child.close();
}

await Promise.all(Array.from({ length: workers }, workThroughQueue));
console.log(`${figure(checked)} puzzles of ${SOAKED.length} combinations; failures: ${figure(failures)}.`);
if (failures > 0) process.exitCode = 1;
