import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { placesOnPath } from './find-programs.mjs';

// The headless shell is the same engine without a browser's interface, and takes half the time.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  join(process.env.PROGRAMFILES ?? '', 'Google', 'Chrome', 'Application', 'chrome.exe'),
];

/**
 * `CHROMIUM_PATH`, or an installed Chromium or Chrome. Without either, Playwright uses its own.
 * @returns {string | undefined}
 */
export function findChromium() {
  return (
    process.env.CHROMIUM_PATH || [...placesOnPath(NAMES), ...USUAL_PLACES].find((file) => existsSync(file))
  );
}
