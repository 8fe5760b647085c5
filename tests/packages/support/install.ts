import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { published, root } from '../../../scripts/published.mjs';
import { npmInstall } from './run';

/** Packs every package, and installs the tarballs in an empty project outside the checkout. */
export default async function install({ provide }: TestProject): Promise<() => void> {
  const scratch = mkdtempSync(join(tmpdir(), 'puzzles-packages-'));
  const remove = () => rmSync(scratch, { recursive: true, force: true });
  const project = join(scratch, 'from-tarballs');
  try {
    const filters = published.map(({ manifest }) => `--filter=${manifest.name}`);
    execFileSync('pnpm', [...filters, 'pack', '--out', join(scratch, '%s.tgz')], {
      cwd: root,
      stdio: 'pipe',
    });
    const tarballs = published.map(({ short }) => {
      const tarball = join(scratch, `${short}.tgz`);
      renameSync(join(scratch, `puzzles-${short}.tgz`), tarball);
      return tarball;
    });
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    await npmInstall(project, tarballs);
  } catch (error) {
    remove();
    throw error;
  }
  provide('scratch', scratch);
  provide('project', project);
  return remove;
}
