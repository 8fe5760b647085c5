import { spawn } from 'node:child_process';
import { Builder } from 'selenium-webdriver';
import { Command, Name } from 'selenium-webdriver/lib/command.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { findPrograms } from '../../../scripts/find-programs.mjs';
import { stop, untilPrinted, type Driver } from './driver';

/** Starts WebKitGTK's own small browser with an empty folder as its home. It has no headless mode, so it gets a virtual screen. */
export async function startWebKit(home: string): Promise<Driver> {
  const [driverProgram, screenProgram] = findPrograms('webkit');
  // With these flags Xvfb prints the number of its display, and ends with the last program that uses it.
  const flags = ['-displayfd', '1', '-terminate', '-screen', '0', '1600x1200x24'];
  const screen = spawn(screenProgram, flags, { stdio: ['ignore', 'pipe', 'ignore'] });
  const display = await untilPrinted(screen, screen.stdout, /\d+(?=\n)/);
  const port = await findFreePort('127.0.0.1');
  const service = new DriverService(driverProgram, {
    hostname: '127.0.0.1',
    port,
    args: [`--port=${port}`],
    env: {
      ...process.env,
      DISPLAY: `:${display}`,
      GDK_BACKEND: 'x11',
      LC_ALL: 'C.UTF-8',
      // Where no settings name a folder for downloads, they go to the home folder.
      HOME: home,
      XDG_CONFIG_HOME: home,
    },
  });
  const browser = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();

  return {
    downloads: home,
    goto: (url) => browser.get(url),
    reload: () => browser.navigate().refresh(),
    enterFrame: () => browser.switchTo().frame(0),
    evaluate: (expression) => browser.executeScript(`return ${expression}`),
    perform: (source) => browser.execute(new Command(Name.ACTIONS).setParameter('actions', [source])),
    setFile: async (expression, path) => (await browser.executeScript(`return ${expression}`)).sendKeys(path),
    async resize(width, height) {
      const bars = await browser.executeScript('return outerHeight - innerHeight');
      await browser
        .manage()
        .window()
        .setRect({ width, height: height + bars });
    },
    screenshot: async () => Buffer.from(await browser.takeScreenshot(), 'base64'),
    async close() {
      await browser.quit();
      await service.kill();
      await stop(screen);
    },
  };
}
