// The build's last step is run again on a copy of the built site, which is far quicker than a second build.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { locales } from '@puzzles/hints';
import { finish } from '../../apps/web/hosting/finish-site';
import { readSiteUrl } from '../../apps/web/hosting/full-addresses';
import { PAGES, settled } from './support/pages';
import { BUILD, expect, filesIn, test, untilReady } from './support/static-host';

function builtWith(siteUrl) {
  const folder = mkdtempSync(join(tmpdir(), 'puzzles-site-'));
  try {
    cpSync(BUILD, folder, { recursive: true, filter: (path) => !/pt-(BR|PT)$/.test(path) });
    finish(folder, readSiteUrl(siteUrl));
    return filesIn(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const TAGS = 'link[rel=canonical], link[rel=alternate], meta[property], meta[name^=twitter]';
const tagsOf = (page) =>
  page
    .locator(TAGS)
    .evaluateAll((tags) =>
      tags.map((tag) => [
        tag.hreflang || tag.rel || tag.name || tag.getAttribute('property'),
        tag.getAttribute('href') ?? tag.content,
      ]),
    );

test.use({ serviceWorkers: 'allow' });

test('without SITE_URL, nothing needs a full address', () => {
  const files = [...filesIn(BUILD)];
  const addressed = /rel="(canonical|alternate)"|property="og:|name="twitter:/;
  expect(files.filter(([name, html]) => name.endsWith('.html') && addressed.test(html))).toEqual([]);
  expect(files.filter(([name]) => /sitemap|robots/.test(name))).toEqual([]);
});

test('with SITE_URL, a page has its canonical link, alternates and preview until it is left', async ({
  page,
  host,
}) => {
  Object.assign(host, { path: '/games', files: builtWith(host.url('/games')) });
  await page.goto(host.url('/pt-BR/suguru/daily/'));
  await untilReady(page);
  expect(host.served.filter((path) => /preview|sitemap|robots|nojekyll|404/.test(path))).toEqual([]);

  const own = host.url('/pt-br/suguru/daily/');
  const tags = await tagsOf(page);
  expect(tags).toHaveLength(20);
  expect(Object.fromEntries(tags)).toEqual({
    canonical: own,
    ...Object.fromEntries(locales.map((tag) => [tag, host.url(`/${tag.toLowerCase()}/suguru/daily/`)])),
    en: host.url('/suguru/daily/'),
    'x-default': host.url('/suguru/daily/'),
    'og:type': 'website',
    'og:site_name': 'Puzzles',
    'og:locale': 'pt_BR',
    'og:url': own,
    'og:title': (await page.title()).replace(' · Puzzles', ''),
    'og:description': await page.locator('meta[name=description]').getAttribute('content'),
    'og:image': host.url('/preview.png'),
    'og:image:width': '1200',
    'og:image:height': '630',
    'og:image:alt': 'Takuzu e Suguru',
    'twitter:card': 'summary_large_image',
  });
  const picture = host.files.get('/preview.png');
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);

  await settled(page);
  await page.getByRole('link', { name: 'Takuzu', exact: true }).first().click();
  await expect(page.locator(TAGS)).toHaveCount(0);
});

for (const [siteUrl, root, robots] of [
  ['https://example.org', 'https://example.org/', 'Sitemap: https://example.org/sitemap.xml'],
  ['https://example.org/a&b/$&/', 'https://example.org/a&b/$&/', undefined],
]) {
  test(`the sitemap for ${siteUrl} lists each page once, by its canonical link`, async ({ page }) => {
    const files = builtWith(siteUrl);
    const listed = await page.evaluate(
      (xml) =>
        [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('loc')].map(
          (loc) => loc.textContent,
        ),
      String(files.get('/sitemap.xml')),
    );
    const canonical = [...files.values()]
      .flatMap((html) => /rel="canonical" href="(.*?)"/.exec(html)?.[1] ?? [])
      .map((href) => href.replaceAll('&amp;', '&'));
    expect(listed.toSorted()).toEqual([...new Set(canonical)].sort());
    for (const prefix of ['', 'de/', 'pt-pt/'])
      expect(listed).toEqual(expect.arrayContaining(PAGES.map((path) => root + prefix + path)));
    expect(listed.filter((url) => /[A-Z]|embed\/.|404/.test(url))).toEqual([]);
    expect(files.get('/robots.txt')?.toString().trim().split('\n').at(-1)).toBe(robots);
  });
}
