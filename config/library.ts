import { fileURLToPath } from 'node:url';
import type { Options } from 'tsup';

/** How every library is built: ESM, CommonJS and types, with its dependencies left as imports. */
export function library(options: Options = {}): Options {
  return {
    entry: ['src/index.ts'],
    format: ['esm', 'cjs'],
    target: 'es2022',
    platform: 'neutral',
    // `pnpm types` checks the source, and tests/packages the built types, so the build need not do it again.
    dts: { compilerOptions: { noCheck: true } },
    clean: true,
    // This one has no `paths`, so other workspace packages are not compiled in.
    tsconfig: fileURLToPath(new URL('../tsconfig.build.json', import.meta.url)),
    ...options,
  };
}
