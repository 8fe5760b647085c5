import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { published } from '../../../scripts/published.mjs';
import { npmInstall } from './run';

/** Packs every package, and installs the tarballs in an empty project outside the checkout. */
export default async function install({ provide }: TestProject): Promise<() => void> {
  const scratch = mkdtempSync(join(tmpdir(), 'puzzles-packages-'));
  const remove = () => rmSync(scratch, { recursive: true, force: true });
  const project = join(scratch, 'from-tarballs');
  try {
    const tarballs = published.map(({ folder, short }) => {
      const tarball = join(scratch, `${short}.tgz`);
      execFileSync('pnpm', ['pack', '--out', tarball], { cwd: folder, stdio: 'pipe' });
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
