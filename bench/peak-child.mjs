// Loaded before the program of a trial, to write its peak memory in MB to descriptor 3 as it ends.
import { existsSync, readFileSync, writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const STATUS = '/proc/self/status';

/** On Linux, `maxRSS` starts at the memory of the parent process. */
function peakKilobytes() {
  if (!existsSync(STATUS)) return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1]);
}

if (isMainThread) process.on('exit', () => writeSync(3, String((peakKilobytes() * 1024) / 1e6)));
