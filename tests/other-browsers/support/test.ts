import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { StaticHost } from '../../browser/support/static-host';
import { startFirefox } from './firefox';
import { withProbe } from './probe';
import { Tab } from './tab';
import { startWebKit } from './webkit';

const STARTERS = { firefox: startFirefox, webkit: startWebKit };
const ERRORS_PATH = '/errors/';

interface Hosts {
  /** Serves the built site. It has a new port for each test, so nothing is stored for it yet. */
  site: StaticHost;
  /** Opens a page of somebody else's site, with this in its body. */
  openElsewhere(body: string): Promise<void>;
}

async function startHost(): Promise<StaticHost> {
  const host = new StaticHost();
  await once(host.server.listen(0, '127.0.0.1'), 'listening');
  return host;
}

/** Adds `tab`, in the project's browser, and `hosts`. A test also fails on any error in any of its pages. */
export const test = base.extend<{ hosts: Hosts }, { tab: Tab }>({
  tab: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads from this pattern which fixtures are needed.
    async ({}, use, { project }) => {
      const folder = await mkdtemp(join(tmpdir(), `puzzles-${project.name}-`));
      const driver = await STARTERS[project.name](folder);
      await driver.resize(1366, 1000);
      await use(new Tab(driver));
      await driver.close();
      await rm(folder, { recursive: true, maxRetries: 5 });
    },
    { scope: 'worker' },
  ],

  hosts: async ({ tab }, use, testInfo) => {
    const [site, other] = [await startHost(), await startHost()];
    // The other host takes the errors, since it stays up when the site goes down.
    const errorsUrl = other.url(ERRORS_PATH);
    for (const [name, file] of site.files)
      if (name.endsWith('.html')) site.files.set(name, withProbe(String(file), errorsUrl));

    function openElsewhere(body: string): Promise<void> {
      const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>${body}`;
      other.files = new Map([['/index.html', withProbe(html, errorsUrl)]]);
      // With another name as well as another port, the browser treats the site as a third party.
      return tab.driver.goto(other.url('/').replace('127.0.0.1', 'localhost'));
    }

    await use({ site, openElsewhere });
    if (testInfo.status !== 'passed')
      await writeFile(testInfo.outputPath('failure.png'), await tab.driver.screenshot());
    // Leaving runs the last page's handlers, and gives its reports the time to arrive.
    await openElsewhere('');
    for (const { server } of [site, other]) server.close().closeAllConnections();
    const reports = other.served.filter((path) => path.startsWith(ERRORS_PATH));
    expect(
      reports.map((path) => decodeURIComponent(path.slice(ERRORS_PATH.length))),
      'Errors in pages',
    ).toEqual([]);
  },
});

export { expect };
