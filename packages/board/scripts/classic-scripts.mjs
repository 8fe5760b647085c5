import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { bundle } from './bundle.mjs';

const BANNER =
  '/*! Puzzles (MIT), with Svelte and Valibot (MIT), Comlink (Apache-2.0) and Lucide (ISC). ' +
  'Their licences are in the package @puzzles/board. */';

/** Empties every catalogue that is loaded on demand, but for one language's. */
function onlyLanguage(locale) {
  const empty = '\0another-language';
  return {
    name: 'only-language',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^\.\/locales\// },
      handler: (id) => (id === `./locales/${locale}` ? null : empty),
    },
    load: { filter: { id: new RegExp(`^${empty}$`) }, handler: () => 'export {};' },
  };
}

async function classicScript(entry, locale, define) {
  const [{ source }] = await bundle(entry, 'iife', { plugins: [onlyLanguage(locale)], define });
  // A classic script is read in its host page's encoding, and only ASCII is the same in all of them.
  return source.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** `puzzles.js`, which speaks English, and a file to stand beside it for each other language. */
export async function classicScripts() {
  const locales = readdirSync(new URL('../src/locales', import.meta.url))
    .flatMap((file) => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? [])
    .filter((locale) => locale !== 'en');
  const languages = await Promise.all(
    locales.map(async (locale) => ({
      fileName: `puzzles.${locale}.js`,
      source: await classicScript('script-language.ts', locale, { LOCALE: JSON.stringify(locale) }),
    })),
  );
  const edition = createHash('sha256').update(JSON.stringify(languages)).digest('hex').slice(0, 8);
  const code = await classicScript('script.ts', 'en', { EDITION: JSON.stringify(edition) });
  const source = `${BANNER}\n(function puzzlesScript(){${code}\n})();\n`;
  return [{ fileName: 'puzzles.js', source }, ...languages];
}
