import { execFileSync, spawnSync } from 'node:child_process';

const PLACES = ['/usr/games/sgt-unruly', 'sgt-unruly', 'unruly'];
/**
 * `--percent` does not reduce these: the shell counts in hundredths of a second, too coarse for a short run.
 */
const PUZZLES = { 14: 400, 20: 40 };

/** The command for Unruly, from Simon Tatham's Puzzles, or `null` if it is not installed. */
export function findUnruly(): string | null {
  const places = process.env.UNRULY_PATH === undefined ? PLACES : [process.env.UNRULY_PATH].filter(Boolean);
  return places.find((place) => spawnSync(place, ['--version']).status === 0) ?? null;
}

/** A command's CPU time. Node cannot measure that of a child process, but a shell's `times` prints it. */
function cpuMilliseconds(command: string, ...args: string[]): number {
  const script = '"$@" >/dev/null && times';
  const output = execFileSync('sh', ['-c', script, 'sh', command, ...args], {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C' },
  });
  const times = [...output.split('\n')[1].matchAll(/(\d+)m([\d.]+)s/g)];
  return times.reduce(
    (sum, [, minutes, seconds]) => sum + Number(minutes) * 60_000 + Number(seconds) * 1000,
    0,
  );
}

/** Unruly's mean CPU time for one Normal puzzle with unique lines, without the time it takes to start. */
export function timeUnruly(command: string, size: 14 | 20): number {
  const puzzles = PUZZLES[size];
  const startUp = cpuMilliseconds(command, '--generate', '1', '6x6#1');
  const all = cpuMilliseconds(command, '--generate', String(puzzles), `${size}x${size}udn#1`);
  return (all - startUp) / puzzles;
}
