// Serves the built site on this machine, as any static host would.
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const folder = fileURLToPath(new URL('../apps/web/build', import.meta.url));
const files = sirv(folder, { dev: true, etag: true });
const notFoundPage = join(folder, '404.html');

const server = createServer((request, response) => {
  const [path, query] = (request.url ?? '/').split(/(?=\?)/);
  if (/^(\/[\w-]+)+$/.test(path))
    return response.writeHead(308, { location: `${path}/${query ?? ''}` }).end();
  // These files have a hash of their content in their names.
  if (path.startsWith('/_app/immutable/')) response.setHeader('cache-control', 'max-age=31536000, immutable');
  files(request, response, () => {
    response.writeHead(404, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' });
    response.end(existsSync(notFoundPage) ? readFileSync(notFoundPage) : 'Not found');
  });
});

let port = Number(process.env.PORT ?? 4173);
server.on('error', (error) => {
  if (error.code !== 'EADDRINUSE' || process.env.PORT) throw error;
  server.listen(++port, '127.0.0.1');
});
server.on('listening', () => console.log(`Puzzles is at http://localhost:${port}/`));
server.listen(port, '127.0.0.1');
