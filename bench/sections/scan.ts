import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GAME_NAMES, type GameName } from '@puzzles/games';
import { simulate } from '../../packages/scan/src/testing/simulate';
import { startChild } from '../children';
import { figure } from '../markdown';
import { inU, type Findings, type Run, type Target } from '../section';
import { timeCalls } from '../timing';
import { readingFindings, scanOrNull, titleOf } from './scan-readings';

const MEGAPIXELS = 12;
const PHOTOS = 8;
const CALLS = 3;

/** A file for the child to read: bare pixels if it has a size, or else a JPEG. */
interface PictureOnDisk {
  path: string;
  size?: { width: number; height: number };
}

async function timeTarget(run: Run, game: GameName): Promise<Target> {
  const times: number[] = [];
  for (let seed = 0; seed < run.scaled(PHOTOS); seed++) {
    const { picture } = await simulate({ seed: `large ${seed}`, game, megapixels: MEGAPIXELS });
    times.push(timeCalls(CALLS, () => scanOrNull(picture)).median);
  }
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  return {
    work: `\`scan\`, a ${MEGAPIXELS}-megapixel photo of a ${titleOf(game)}, mean`,
    measured: `${figure(mean)} ms; slowest photo ${figure(Math.max(...times))} ms`,
    ...inU(run, mean),
    must: 150,
    aim: 40,
  };
}

async function memoryTarget(): Promise<Target> {
  // On Linux a child's peak starts at its parent's size, so both start before the photo is drawn.
  const children = [0, 1].map(() =>
    startChild<PictureOnDisk, number>(new URL('scan-child.mjs', import.meta.url)),
  );
  const folder = mkdtempSync(join(tmpdir(), 'puzzles-bench-'));
  try {
    const size = { width: 20, height: 20 };
    const { picture, file } = await simulate({
      seed: 'large',
      style: 'grey-lines',
      size,
      megapixels: MEGAPIXELS,
    });
    const [pixels, jpeg] = ['pixels', 'photo.jpg'].map((name) => join(folder, name));
    writeFileSync(pixels, picture.data);
    writeFileSync(jpeg, file().bytes);
    const peak = await children[0].ask({
      path: pixels,
      size: { width: picture.width, height: picture.height },
    });
    const withDecoding = await children[1].ask({ path: jpeg });
    return {
      work: `Peak memory for a ${MEGAPIXELS}-megapixel photo of a 20×20 Suguru`,
      measured: `${figure(withDecoding)} MB with decoding its JPEG`,
      value: peak,
      unit: ' MB',
      better: 'lower',
      must: 400,
    };
  } finally {
    for (const child of children) child.close();
    rmSync(folder, { recursive: true });
  }
}

/** Reading simulated pictures: the time and memory for a large photo, and how many are read exactly. */
export async function scanSection(run: Run): Promise<Findings> {
  const memory = await memoryTarget();
  const times: Target[] = [];
  for (const game of GAME_NAMES) times.push(await timeTarget(run, game));
  const { targets, tables } = await readingFindings(run);
  return { targets: [...times, memory, ...targets], tables };
}
