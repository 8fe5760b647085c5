// Finds the installed programs that the browser tests drive.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The programs that each browser of `npm run browsers` needs: their possible names, and the Debian package. */
export const OTHER_BROWSERS = {
  firefox: [{ names: ['firefox-esr', 'firefox'], debian: 'firefox-esr' }],
  webkit: [
    { names: ['WebKitWebDriver'], debian: 'webkit2gtk-driver' },
    { names: ['Xvfb'], debian: 'xvfb' },
  ],
};

/**
 * Every place on the PATH where a program with one of these names could be.
 * @param {string[]} names
 */
export const placesOnPath = (names) =>
  (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

/**
 * The paths of the programs that these browsers need. If any is missing, the error says what to install.
 * @param {(keyof typeof OTHER_BROWSERS)[]} browsers
 */
export function findPrograms(...browsers) {
  const needed = browsers.flatMap((browser) => OTHER_BROWSERS[browser]);
  const paths = needed.map(({ names }) => placesOnPath(names).find((file) => existsSync(file)));
  const missing = needed.filter((_, index) => !paths[index]);
  if (missing.length === 0) return paths;
  const programs = missing.map(({ names }) => names.join(' or ')).join(', ');
  const packages = missing.map(({ debian }) => debian).join(' ');
  throw new Error(`Not on the PATH: ${programs}. On Debian, run: sudo apt-get install ${packages}`);
}
