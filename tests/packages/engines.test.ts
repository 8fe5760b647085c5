import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import semver from 'semver';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { manifestIn, published, root } from '../../scripts/published.mjs';

const text = (file) => readFileSync(join(root, file), 'utf8');
const lockfile = parse(text('pnpm-lock.yaml'));
/** Needs that a package does not declare. The PDF library imports JSON with `with`, which came in Node 20.10. */
const UNDECLARED = { '@cantoo/pdf-lib': '>=20.10.0' };
const rangeOf = (id) =>
  lockfile.packages[id.replace(/\(.*/, '')].engines?.node ?? UNDECLARED[id.replace(/(?!^)@.*/, '')] ?? '*';
const LOCKED = [...new Set(Object.keys(lockfile.packages).map(rangeOf))];
const REPOSITORY = manifestIn(root).engines.node;
/** What the packages' own code needs. */
const OWN_CODE = '>=20';

/** Every version at which a range may start or end: those that one names, the next ones, and each major's first. */
const VERSIONS = [...LOCKED, REPOSITORY, ...published.map(({ manifest }) => manifest.engines.node)]
  .flatMap((range) => new semver.Range(range).set.flat())
  .filter(({ value }) => value !== '')
  .map((bound) => semver.coerce(bound.value).version)
  .flatMap((version) => [version, semver.inc(version, 'patch')])
  .concat(Array.from({ length: 40 }, (_, major) => `${major}.0.0`));

const acceptedBy = (ranges) =>
  semver.sort(
    [...new Set(VERSIONS)].filter((version) => ranges.every((range) => semver.satisfies(version, range))),
  );

/** The ranges of all that is installed with a workspace folder's package, or with a locked package. */
function rangesBelow(id, seen = new Set()) {
  if (seen.has(id)) return [];
  seen.add(id);
  const folder = lockfile.importers[id];
  const below = Object.entries((folder ?? lockfile.snapshots[id]).dependencies ?? {}).map(([name, entry]) => {
    const version = entry.version ?? entry;
    return version.startsWith('link:') ? posix.join(id, version.slice('link:'.length)) : `${name}@${version}`;
  });
  return [folder ? OWN_CODE : rangeOf(id), ...below.flatMap((each) => rangesBelow(each, seen))];
}

test('the repository asks for exactly the Node that every locked package accepts', () => {
  expect(acceptedBy([REPOSITORY])).toEqual(acceptedBy(LOCKED));
});

test.each(published)(
  '$short asks for exactly the Node that it and its dependencies accept',
  ({ folder, manifest }) => {
    expect(acceptedBy([manifest.engines.node])).toEqual(acceptedBy(rangesBelow(relative(root, folder))));
  },
);

describe('the script behind "npm start" and "npm test"', () => {
  /** Runs it as that version of Node. With no PATH, it fails at its first step and installs nothing. */
  function saidOn(version) {
    const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
    const args = ['--import', pretend, join(root, 'scripts/run.mjs'), 'serve'];
    const { status, stderr } = spawnSync(process.execPath, args, { env: { PATH: '' }, encoding: 'utf8' });
    expect(status).toBe(1);
    return stderr;
  }

  test.each(['18.20.8', '20.18.3', '20.19.0', '21.7.3', '22.12.0', '22.13.0', '23.11.1', '24.0.0', '27.1.0'])(
    'goes on under Node %s only if it is in the range',
    (version) => {
      expect(saidOn(version)).toMatch(
        semver.satisfies(version, REPOSITORY) ? 'npx ENOENT' : new RegExp(`^.* This is Node ${version}.\n$`),
      );
    },
  );

  test.each(['README.md', 'docs/library.md'])('names the same versions as %s', (page) => {
    const [, versions] = /need (Node .*)\. This is/.exec(saidOn('18.0.0'));
    expect(text(page).replace(/\s+/g, ' ')).toContain(versions);
  });
});
