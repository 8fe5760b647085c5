// Installs a Chromium for the browser tests if the machine has none.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './find-chromium.mjs';

const isDebian =
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

const APT_INSTALL = 'apt-get install -y -qq --no-install-recommends fonts-liberation';

if (!findChromium()) {
  const command =
    isDebian && process.getuid?.() === 0
      ? `apt-get update -qq && (${APT_INSTALL} chromium-headless-shell || ${APT_INSTALL} chromium)`
      : 'playwright install chromium';
  console.log(`No Chromium found; running: ${command}`);
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
