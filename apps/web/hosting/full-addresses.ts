// What search engines and link previews read. It needs full addresses, so it is written only with `SITE_URL`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pagesIn, type BuiltPage } from './pages.js';

/** `scripts/preview-picture.mjs` draws this. */
const PICTURE = { name: 'preview.png', width: 1200, height: 630 };

/** The site's root, ending in a slash, or `null` if `SITE_URL` is empty or not set. */
export function readSiteUrl(value = ''): string | null {
  const text = value.trim();
  if (text === '') return null;
  const refuse = (reason: string): never => {
    throw new Error(`SITE_URL ${reason}. Give the site's folder, such as https://example.org/puzzles.`);
  };
  if (!/^https?:\/\//i.test(text)) refuse(`must start with https:// or http://, but is "${text}"`);
  if (!URL.canParse(text) || /^https?:\/\/\/|:\/\/.*:\/\//i.test(text))
    refuse(`is not an address: "${text}"`);
  const { origin, pathname, username, password } = new URL(text);
  if (username || password) refuse('must have no user name or password');
  if (/[?#]/.test(text)) refuse(`must have no query or fragment, but is "${text}"`);
  if (/\.html?$/i.test(pathname)) refuse(`names a page: "${text}"`);
  return origin + pathname.replace(/\/*$/, '/');
}

const escaped = (address: string): string => address.replaceAll('&', '&amp;').replaceAll("'", '&#39;');

/** Some text of a page, as an attribute's value. The page has already escaped everything but its quotes. */
function textOf({ html, path }: BuiltPage, pattern: RegExp): string {
  const text = pattern.exec(html)?.[1];
  if (!text) throw new Error(`The page /${path} has nothing that matches ${pattern}.`);
  return text.replaceAll('"', '&quot;');
}

const titleOf = (page: BuiltPage): string => textOf(page, /<title>(.*?)(?: · Puzzles)?<\/title>/s);

/** Open Graph wants a country with each language. */
function openGraphLocale(locale: string): string {
  const { language, region } = new Intl.Locale(locale === 'en' ? 'en-GB' : locale).maximize();
  return `${language}_${region}`;
}

function tagsOf(page: BuiltPage, pages: readonly BuiltPage[], root: string): string[] {
  const address = (path: string): string => escaped(root + path);
  const home = pages.find(({ route, locale }) => route === '' && locale === page.locale) ?? page;
  const openGraph = {
    type: 'website',
    site_name: 'Puzzles',
    locale: openGraphLocale(page.locale),
    url: address(page.path),
    title: titleOf(page),
    description: textOf(page, /<meta name="description" content="([^"]*)"/),
    image: address(PICTURE.name),
    'image:width': PICTURE.width,
    'image:height': PICTURE.height,
    'image:alt': titleOf(home),
  };
  return [
    `link rel="canonical" href="${address(page.path)}"`,
    ...pages
      .filter(({ route }) => route === page.route)
      .map(({ locale, path }) => `link rel="alternate" hreflang="${locale}" href="${address(path)}"`),
    `link rel="alternate" hreflang="x-default" href="${address(page.route)}"`,
    ...Object.entries(openGraph).map(([name, value]) => `meta property="og:${name}" content="${value}"`),
    'meta name="twitter:card" content="summary_large_image"',
  ];
}

function sitemapOf(pages: readonly BuiltPage[], root: string): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...pages.map(({ path }) => `  <url><loc>${escaped(root + path)}</loc></url>`),
    '</urlset>\n',
  ].join('\n');
}

/** Gives each page of a built site its canonical link, alternates and link preview, and writes the sitemap. */
export function writeFullAddresses(folder: string, root: string): void {
  const pages = pagesIn(folder);
  for (const page of pages) {
    // The root layout finds the tags by this attribute, to remove them when the visitor moves to another page.
    const tags = tagsOf(page, pages, root).map((tag) => `<${tag} data-first-page />\n`);
    writeFileSync(
      page.file,
      page.html.replace('</head>', (end) => tags.join('') + end),
    );
  }
  writeFileSync(join(folder, 'sitemap.xml'), sitemapOf(pages, root));
  // Crawlers look for robots.txt only at the root of an origin.
  if (new URL(root).pathname === '/')
    writeFileSync(join(folder, 'robots.txt'), `User-agent: *\nAllow: /\n\nSitemap: ${root}sitemap.xml\n`);
}
