import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { bundle } from './bundle.mjs';
import { withoutInnerChecks } from './shrink/guards.mjs';
import { minify } from './shrink/minify.mjs';
import { moduleOrder } from './shrink/module-order.mjs';
import { withSmallerStyles } from './shrink/style-sheet.mjs';

const BANNER =
  '/*! Puzzles (MIT), with Svelte and Valibot (MIT) and Lucide (ISC). ' +
  'Their licences are in the package @puzzles/board. */';

/**
 * A classic script is a single file and loads nothing on demand, so each `import()` becomes a plain import, which minifies better.
 * Of each catalogue, only the language `locale` is imported.
 */
function staticImports(locale) {
  const onDemand = /\bimport\(['"`](\.[^'"`]+)['"`]\)/g;
  return {
    name: 'static-imports',
    transform: {
      filter: { id: /\/packages\/.*\.ts$/, code: 'import(' },
      handler(code) {
        const imports = [];
        const body = code.replace(onDemand, (_, asked) => {
          const path = asked.replace(/\$\{\w+\}/, locale);
          const name = `atOnce${imports.length}`;
          imports.push(`import * as ${name} from '${path}';\n`);
          return `Promise.resolve(${name})`;
        });
        return imports.join('') + body;
      },
    },
  };
}

/** A classic script is read in its host page's encoding, and only ASCII is the same in all of them. */
function toAscii(code) {
  return code.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

async function languageScript(locale) {
  const [{ source }] = await bundle('script-language.ts', 'iife', {
    plugins: [staticImports(locale)],
    define: { LOCALE: JSON.stringify(locale) },
  });
  return toAscii(source);
}

async function mainScript(languages) {
  const fingerprint = createHash('sha256').update(JSON.stringify(languages)).digest('hex').slice(0, 8);
  const bundleWith = (...plugins) =>
    bundle('script.ts', 'iife', {
      plugins: [staticImports('en'), ...plugins],
      define: { LANGUAGES_FINGERPRINT: JSON.stringify(fingerprint) },
      minify: false,
    });
  // The first bundle only tells which modules there are.
  const [{ moduleIds }] = await bundleWith();
  const [{ source }] = await bundleWith(moduleOrder('script.ts', moduleIds));
  const code = minify(
    withoutInnerChecks(source),
    languages.map((language) => language.source),
  );
  return `${BANNER}\n(function puzzlesScript(){${toAscii(withSmallerStyles(code))}\n})();\n`;
}

/** `puzzles.js`, which speaks English, and a file to stand beside it for each other language. */
export async function classicScripts() {
  const locales = readdirSync(new URL('../src/locales', import.meta.url))
    .flatMap((file) => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? [])
    .filter((locale) => locale !== 'en');
  const languages = await Promise.all(
    locales.map(async (locale) => ({
      fileName: `puzzles.${locale}.js`,
      source: await languageScript(locale),
    })),
  );
  return [{ fileName: 'puzzles.js', source: await mainScript(languages) }, ...languages];
}
