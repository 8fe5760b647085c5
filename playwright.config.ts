import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/find-chromium.mjs';

const port = process.env.PORT ?? '4273';

// Playwright would follow every request of a service worker that stores the site. The offline tests need none of that,
// since they take the host itself down.
process.env.PLAYWRIGHT_DISABLE_SERVICE_WORKER_NETWORK = '1';

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: `test-results/${port}`,
  tsconfig: 'tsconfig.base.json',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: 'dot',
  // Only guards against hangs: speed is the benchmark's business.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: `http://localhost:${port}`,
    actionTimeout: 30_000,
    locale: 'en-GB',
    viewport: { width: 1366, height: 768 },
    // The offline tests allow it; elsewhere it would only fetch the whole site for every test.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findChromium(),
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-quic',
        // A test's page closes too soon for V8's optimising compilers to repay their work.
        '--js-flags=--max-opt=1',
      ],
    },
  },
  webServer: { command: 'node scripts/serve.mjs', url: `http://localhost:${port}/`, env: { PORT: port } },
});
