import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Connection from 'selenium-webdriver/bidi/index.js';
import { findPrograms } from '../../../scripts/find-programs.mjs';
import { stop, untilPrinted, type Driver } from './driver';

function writePreferences(profile: string, downloads: string): void {
  const preferences = {
    // Firefox would call its maker's services. The tests' own hosts need no DNS.
    'network.dns.disabled': true,
    'network.proxy.type': 0,
    'intl.accept_languages': 'en-GB',
    // A PDF is saved in that folder, and nothing opens over the page.
    'browser.download.folderList': 2,
    'browser.download.dir': downloads,
    'browser.download.alwaysOpenPanel': false,
    'pdfjs.disabled': true,
  };
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
}

/** Starts a headless Firefox with an empty folder as its profile. It speaks WebDriver BiDi itself, so no geckodriver is needed. */
export async function startFirefox(profile: string): Promise<Driver> {
  const [program] = findPrograms('firefox');
  const downloads = join(profile, 'downloads');
  mkdirSync(downloads);
  writePreferences(profile, downloads);
  const flags = ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port=0'];
  const firefox = spawn(program, flags, { stdio: ['ignore', 'ignore', 'pipe'] });
  process.once('exit', () => firefox.kill());
  const address = await untilPrinted(firefox, firefox.stderr, /ws:\/\/\S+(?=\s)/);
  const connection = new Connection(`${address}/session`);

  async function send(method: string, params: object) {
    const { result, error, message } = await connection.send({ method, params });
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  }

  await send('session.new', { capabilities: {} });
  const { context: tab } = await send('browsingContext.create', { type: 'tab' });
  let context = tab;

  async function evaluate(expression: string) {
    const answer = await send('script.evaluate', { expression, target: { context }, awaitPromise: true });
    if (answer.type === 'exception') throw new Error(answer.exceptionDetails.text);
    return answer.result;
  }

  async function load(method: string, params: object = {}): Promise<void> {
    context = tab;
    await send(method, { ...params, context, wait: 'complete' });
  }

  return {
    downloads,
    goto: (url) => load('browsingContext.navigate', { url }),
    reload: () => load('browsingContext.reload'),
    async enterFrame() {
      const { contexts } = await send('browsingContext.getTree', { root: tab });
      context = contexts[0].children[0].context;
    },
    evaluate: async (expression) => (await evaluate(expression)).value,
    perform: (source) => send('input.performActions', { context, actions: [source] }),
    async setFile(expression, path) {
      const { sharedId } = await evaluate(expression);
      await send('input.setFiles', { context, element: { sharedId }, files: [path] });
    },
    resize: (width, height) =>
      send('browsingContext.setViewport', { context: tab, viewport: { width, height } }),
    screenshot: async () =>
      Buffer.from((await send('browsingContext.captureScreenshot', { context: tab })).data, 'base64'),
    async close() {
      await connection.close();
      await stop(firefox);
    },
  };
}
