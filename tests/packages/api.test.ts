import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, inject, test } from 'vitest';
import { published } from '../../scripts/published.mjs';
import { stableEntryPoints } from './support/entry-points';

const reportOf = ({ folder, name }) => join(folder, 'api', `${basename(name)}.api.md`);

function configOf(entry): ExtractorConfig {
  const silent = { default: { logLevel: 'none' } };
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2023', types: [] };
  return ExtractorConfig.prepare({
    configObject: {
      projectFolder: entry.folder,
      mainEntryPointFilePath: entry.types,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [entry.types] } },
      apiReport: {
        enabled: true,
        reportFileName: entry.name.replace('/', '-'),
        reportFolder: inject('scratch'),
        reportTempFolder: inject('scratch'),
        // A type that has no exported name still shapes the exports that use it.
        includeForgottenExports: true,
      },
      messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
    },
    configObjectFullPath: undefined,
    packageJsonFullPath: join(entry.folder, 'package.json'),
  });
}

const compilerState = CompilerState.create(configOf(stableEntryPoints[0]), {
  additionalEntryPoints: stableEntryPoints.map(({ types }) => types),
});

describe.each(stableEntryPoints)('$name', (entry) => {
  const config = configOf(entry);
  Extractor.invoke(config, {
    compilerState,
    localBuild: true,
    messageCallback: (message) => (message.handled = true),
  });
  const report = readFileSync(config.reportTempFilePath, 'utf8');

  test('has the exports of its committed report; `pnpm api` accepts a change', async () => {
    await expect(report).toMatchFileSnapshot(reportOf(entry));
  });

  test('documents every export', () => {
    expect(report).toMatch(/^export /m);
    expect(report.match(/(?<=^\/\/ @\w+ \(undocumented\)\n)export .*/gm) ?? []).toEqual([]);
  });
});

test('every stable entry point has a report, and nothing else has', () => {
  const reports = stableEntryPoints.map(reportOf);
  const folders = published.map(({ folder }) => join(folder, 'api')).filter(existsSync);
  const found = folders.flatMap((folder) => readdirSync(folder).map((file) => join(folder, file)));
  expect(found.sort()).toEqual(reports.sort());
});
