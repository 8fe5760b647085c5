import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';

/** A prerendered page. */
export interface BuiltPage {
  file: string;
  html: string;
  /** Its address under the site's root, such as `pt-br/takuzu/`. */
  path: string;
  /** The path without its language, which its translations share. */
  route: string;
  locale: string;
}

/** The pages of a built site, without the iframe pages, and without copies under another spelling. */
export function pagesIn(folder: string): BuiltPage[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('index.html') && name === name.toLowerCase())
    .map((name) => {
      const file = join(folder, name);
      const html = readFileSync(file, 'utf8');
      const path = name.replaceAll(sep, '/').slice(0, -'index.html'.length);
      const locale = /<html lang="([\w-]+)"/.exec(html)?.[1] ?? 'en';
      return { file, html, path, locale, route: locale === 'en' ? path : path.slice(locale.length + 1) };
    })
    .filter(({ html }) => !html.includes('<meta name="robots" content="noindex"'))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}
