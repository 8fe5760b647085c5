import { join } from 'node:path';
import { published } from '../../../scripts/published.mjs';

/** Everything that Node can import, such as `hints/lazy`, and the file of its types. */
export const entryPoints = published.flatMap(({ folder, short, manifest }) =>
  Object.entries(manifest.exports ?? {})
    .filter(([, target]) => target.import?.types)
    .map(([path, target]) => ({
      folder,
      name: short + path.slice(1),
      types: join(folder, target.import.types),
      commonJs: target.require !== undefined,
    })),
);

/** The entry points that later releases must keep. Those named `internal` or `unstable…` promise nothing. */
export const stableEntryPoints = entryPoints.filter(({ name }) => !/\/(internal|unstable[^/]*)$/.test(name));
