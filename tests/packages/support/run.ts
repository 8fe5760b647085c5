import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { manifestIn, published, root } from '../../../scripts/published.mjs';

/** A user's environment: without the settings and tools that npm, pnpm and git hand to their scripts. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_|git_|node_path$|node_env$|force_color$)/i.test(name) ||
        /^npm_config_(.*registry|.*proxy|cache|userconfig|cafile)$/i.test(name),
    ),
  ),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.includes('node_modules/.bin'))
    .join(':'),
  NO_COLOR: '1',
  // Node reads these at every start, and only an installation needs the network.
  NODE_EXTRA_CA_CERTS: '',
};

/** A program's standard output. If it fails, the error holds all that it said. */
export function run(cwd: string, program: string, args: string[], more = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    const options = { cwd, env: { ...env, ...more }, maxBuffer: Infinity };
    const child = execFile(program, args, options, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
    child.stdin.end();
  });
}

/** The standard output of a shell script that uses the commands installed in `project`. Any failure ends it. */
export function runScript(project: string, cwd: string, file: string): Promise<string> {
  const PATH = `${join(project, 'node_modules/.bin')}:${process.env.PATH}`;
  return run(cwd, 'bash', ['-e', '-o', 'pipefail', file], { PATH, npm_config_yes: 'false' });
}

/** The path of one of the repository's own tools. */
export const tool = (name: string): string => join(root, 'node_modules/.bin', name);

/** What a user of the React, Vue and Svelte entries would have installed. */
const PEERS = published.flatMap(({ folder, manifest }) =>
  Object.keys(manifest.peerDependencies ?? {}).map(
    (name) => `${name}@${manifestIn(join(folder, 'node_modules', name)).version}`,
  ),
);

/** Installs into a folder that holds nothing yet but a manifest. */
export function npmInstall(folder: string, specs: string[], more = {}): Promise<string> {
  return run(folder, 'npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', ...specs, ...PEERS], {
    NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS,
    ...more,
  });
}

/** The compilers that users have, by their major version. */
export const TYPESCRIPT = { 6: tool('tsc'), 7: join(root, 'scripts/type-checker/node_modules/.bin/tsc') };

/** Compiles files as a strict project that checks its dependencies' types too. The output stands beside them. */
export function compile(
  folder: string,
  files: string[],
  flags: string[] = [],
  tsc = TYPESCRIPT[7],
): Promise<string> {
  const types = ['--types', 'node', '--typeRoots', join(root, 'node_modules/@types')];
  const strict = ['--strict', '--module', 'nodenext', '--target', 'es2023', '--ignoreConfig'];
  return run(folder, tsc, [...strict, ...types, ...flags, ...files]);
}
