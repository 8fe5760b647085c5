// npm runs this when it installs the repository from a git URL, and it builds what the root package ships.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

// The build starts with `pnpm install`, which runs this script again. That second run must do nothing.
if (process.env.npm_config_user_agent?.startsWith('npm/')) {
  // These settings are meant for the user's install, and would misdirect the build's own.
  const foreign = /^npm_config_(global|prefix|location|force|omit|production|dry_run)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !foreign.test(name)));
  const run = fileURLToPath(new URL('run.mjs', import.meta.url));
  const { status, error } = spawnSync(process.execPath, [run, 'gather'], { env, stdio: 'inherit' });
  if (error) throw error;
  // The build has said why it failed, and a stack trace would bury that.
  process.exitCode = status ?? 1;
}
