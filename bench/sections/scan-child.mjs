// The process that the scan section measures. It reads one picture, and reports its peak memory in MB.
// It is plain JavaScript because tsx would add its own memory.
import { readFileSync } from 'node:fs';
import { scan } from '../../packages/scan/dist/index.js';

process.on('message', async ({ path, size }) => {
  const bytes = readFileSync(path);
  const picture = size
    ? { ...size, data: bytes }
    : await (await import('../../packages/scan/dist/decode.js')).decodePicture(bytes);
  scan(picture);
  process.send((process.resourceUsage().maxRSS * 1024) / 1e6);
});
