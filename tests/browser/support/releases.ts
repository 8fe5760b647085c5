// The sites of earlier releases, built from the git history.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The commit of each release that players may still have open. */
export const RELEASES = ['0aad54d7ad82c658642af4f3efb70ce1e450a833'];

const CACHE = 'node_modules/.cache/releases';

/** Whether this copy of the repository has a commit. An archive or a shallow clone does not. */
export function hasCommit(commit: string): boolean {
  if (!existsSync('.git')) return false;
  const { status, stderr, error } = spawnSync('git', ['rev-parse', '--verify', '-q', `${commit}^{commit}`]);
  if (status !== 0 && status !== 1) throw error ?? new Error(`Git could not look for ${commit}: ${stderr}`);
  return status === 0;
}

/** The folder with a release's site. The first call builds it, with that release's own scripts and lockfile. */
export function siteOf(commit: string): string {
  const site = join(CACHE, commit);
  if (existsSync(site)) return site;
  const source = mkdtempSync(join(tmpdir(), 'puzzles-release-'));
  try {
    execFileSync('git', ['archive', '--output', join(source, 'source.tar'), commit]);
    execFileSync('tar', ['-xf', 'source.tar'], { cwd: source });
    execFileSync(process.execPath, ['scripts/run.mjs', 'build:site'], { cwd: source, encoding: 'utf8' });
    // A copy that was cut short must not be taken for the site.
    cpSync(join(source, 'apps/web/build'), `${site}.partial`, { recursive: true });
    renameSync(`${site}.partial`, site);
  } finally {
    rmSync(source, { recursive: true, force: true });
  }
  return site;
}
