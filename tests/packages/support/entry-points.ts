import { join } from 'node:path';
import { published } from '../../../scripts/published.mjs';

/** Everything that can be imported as a module, such as `hints/lazy`, and the file of its types. */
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
