import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import { extname, join, relative, sep } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test as base } from './test';

export const BUILD = 'apps/web/build';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
};

/** How a host differs from a plain one, which serves each file at its exact name and `index.html` for a folder. */
export interface Habits {
  /** Whether the host has a file, given the names of all that were uploaded. */
  publishes?: (name: string, names: string[]) => boolean;
  /** Where the host redirects a path. */
  redirect?: (path: string) => string;
  /** The files that the host tries for a path, in order. */
  tries?: (path: string) => string[];
  ignoresCase?: boolean;
  /** The status of `404.html` at its own address. */
  statusOf404Page?: number;
}

/** The files of a built site, by names such as `/takuzu/index.html`. */
export function filesIn(folder: string): Map<string, Buffer> {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(
    paths.map((path) => [`/${relative(folder, path).replaceAll(sep, '/')}`, readFileSync(path)]),
  );
}

let built: Map<string, Buffer> | undefined;

/** A static host on a loopback port. It can have habits, sit under a path, publish a new version and go down. */
export class StaticHost {
  habits: Habits = {};
  /** The base path. */
  path = '';
  files = new Map((built ??= filesIn(BUILD)));
  /** Answers that replace the usual ones, by the path after the base path. */
  odd: Record<string, (response: ServerResponse) => unknown> = {};
  /** The paths that were asked for, after the base path. */
  served: string[] = [];
  down = false;

  readonly server = createServer((request, response) => {
    if (this.down) return request.socket.destroy();
    const { pathname, search } = new URL(request.url, this.url('/'));
    const moved = (path) => response.writeHead(301, { location: path + search }).end();
    const target = this.habits.redirect?.(pathname) ?? pathname;
    if (target !== pathname) return moved(target);
    if (!`${pathname}/`.startsWith(`${this.path}/`)) return response.writeHead(404).end();

    const path = pathname.slice(this.path.length);
    this.served.push(path);
    if (this.odd[path]) return this.odd[path](response);
    const name = this.find(this.habits.tries?.(path) ?? [path.replace(/\/$/, '/index.html')]);
    if (!name && this.find([`${path}/index.html`])) return moved(`${pathname}/`);
    const status = name === '/404.html' ? (this.habits.statusOf404Page ?? 200) : name ? 200 : 404;
    const type = TYPES[extname(name ?? '/404.html')] ?? 'application/octet-stream';
    response.writeHead(status, { 'content-type': type }).end(this.files.get(name ?? '/404.html'));
  });

  private find(wanted: string[]): string | undefined {
    const names = [...this.files.keys()];
    const spelling = (name) => (this.habits.ignoresCase ? name.toLowerCase() : name);
    return wanted
      .map((each) => names.find((name) => spelling(name) === spelling(each)))
      .find((name) => name && (this.habits.publishes?.(name, names) ?? true));
  }

  url(path: string): string {
    return `http://127.0.0.1:${this.server.address().port}${this.path}${path}`;
  }

  /** Gives the service worker another version, as a new build would. */
  publishUpdate(): void {
    const { version } = JSON.parse(String(this.files.get('/_app/version.json')));
    const worker = String(this.files.get('/service-worker.js')).replaceAll(version, 'next');
    this.files.set('/service-worker.js', Buffer.from(worker));
  }
}

/** Adds `host`, which serves the built site, and `network`, which turns off both it and the browser's connection. */
export const test = base.extend<{ host: StaticHost; network: (on: boolean) => Promise<void> }>({
  host: async ({ context }, use) => {
    const host = new StaticHost();
    await new Promise<void>((listening) => host.server.listen(0, '127.0.0.1', listening));
    await use(host);
    await Promise.all(context.pages().map((page) => page.close()));
    host.server.close();
    host.server.closeAllConnections();
  },
  network: ({ host, context }, use) =>
    use((on) => {
      host.down = !on;
      return context.setOffline(!on);
    }),
});

/** The footer's note that the site is ready for offline use, in any language. */
export const readyNote = (page: Page) => page.locator('footer .ready span');

export const untilReady = (page: Page) => expect(readyNote(page)).toBeVisible({ timeout: 60_000 });

export const untilControlled = (page: Page) =>
  expect
    .poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)), { timeout: 60_000 })
    .toBe(true);

export { expect };
