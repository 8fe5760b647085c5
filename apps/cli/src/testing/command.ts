import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'tsup';
import { afterAll, beforeAll } from 'vitest';
import { sources } from '../../../../config/sources.js';

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Arguments for Node that make the command treat a stream as a terminal. */
export const asTerminal = (stream: 'stdout' | 'stderr'): string[] => [
  '--import',
  `data:text/javascript,Object.assign(process.${stream}, { isTTY: true, columns: 80, hasColors: () => true })`,
];

/** Arguments for Node that run `code` before the command, with `fs` to change. */
export const preloading = (code: string): string[] => [
  '--import',
  `data:text/javascript,${encodeURIComponent(
    `import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module'; ${code}; syncBuiltinESMExports();`,
  )}`,
];

/** Builds the command from the workspace's sources, and runs it as a process in a folder of its own. */
export function useCommand() {
  const folder = mkdtempSync(join(tmpdir(), 'puzzles-cli-'));
  // From here the build finds the command's dependencies.
  const cache = at('../../node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const outDir = mkdtempSync(join(cache, 'command-'));
  const children: ChildProcess[] = [];

  beforeAll(async () => {
    writeFileSync(join(outDir, 'package.json'), '{ "type": "module" }');
    await build({
      config: false,
      silent: true,
      entry: [at('../main.ts'), at('../worker.ts')],
      format: 'esm',
      outDir,
      outExtension: () => ({ js: '.js' }),
      noExternal: [/^@puzzles\//],
      esbuildOptions: (options) => void (options.alias = sources),
    });
  });
  afterAll(() => {
    // Each child leads a process group, so this also ends what a script started.
    for (const { pid, exitCode, signalCode } of children)
      if (exitCode === null && signalCode === null) process.kill(-pid, 'SIGKILL');
    for (const path of [folder, outDir]) rmSync(path, { recursive: true, force: true });
  });

  const main = join(outDir, 'main.js');

  function launch(program: string, args: string[]) {
    const child = spawn(program, args, { cwd: folder, detached: true });
    children.push(child);
    const said = { out: '', err: '' };
    child.stdout.setEncoding('utf8').on('data', (text) => (said.out += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (said.err += text));
    const ended = once(child, 'close').then(([status, signal]) => ({ ...said, status: status ?? signal }));
    return { child, said, ended };
  }

  function start(line: string, node: string[] = []) {
    const args = (line.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ''));
    return launch(process.execPath, [...node, main, ...args]);
  }

  return {
    folder,
    start,
    /** Runs a Bash script in which `puzzles` is the command. A pipeline fails if any part of it does. */
    shell(script: string, node: string[] = []) {
      const command = [process.execPath, ...node, main].map((word) => `'${word.replaceAll("'", "'\\''")}'`);
      const { child, ended } = launch('bash', [
        '-c',
        `set -o pipefail; puzzles() { ${command.join(' ')} "$@"; }; ${script}`,
      ]);
      child.stdin.end();
      return ended;
    },
    puzzles(line: string, input: string | Buffer = '', node: string[] = []) {
      const { child, ended } = start(line, node);
      // The command may rightly end without reading its input.
      child.stdin.on('error', () => undefined).end(input);
      return ended;
    },
    write: (name: string, data: string | Buffer) => writeFileSync(join(folder, name), data),
    read: (name: string) => readFileSync(join(folder, name), 'utf8'),
    drafts: () => readdirSync(folder).filter((name) => name.endsWith('.tmp')),
  };
}
