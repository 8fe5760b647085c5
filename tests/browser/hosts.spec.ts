import { board, button, expectMarks, linkOf, open, TAKUZU } from './support/game';
import { HABITS } from './support/habits';
import { settled } from './support/pages';
import { BUILD, expect, filesIn, test, untilReady } from './support/static-host';

test.use({ serviceWorkers: 'allow' });

async function expectPortuguese(page, url) {
  await page.goto('about:blank');
  await open(page, url);
  await expect(button(page, 'Dica')).toBeVisible();
  // The fragment has come through whatever redirects there were.
  expect(new URL(page.url()).hash).toBe(new URL(url).hash);
  await expect(board(page).getByRole('gridcell')).toHaveCount(TAKUZU.puzzle.givens.length);
}

for (const [name, habits] of Object.entries(HABITS)) {
  // Relative links forgive less under a base path, so the root is tried only where the host moves them.
  for (const path of name.includes('strips') ? ['', '/games/logic'] : ['/games/logic']) {
    test(`at ${path}/ on a host that ${name}, pages and frames work, and pages offline too`, async ({
      page,
      host,
      network,
    }) => {
      Object.assign(host, { habits, path });
      const links = ['/pt-br', '/pt-BR'].map((prefix) => host.url(prefix + linkOf(TAKUZU)));
      for (const link of links) await expectPortuguese(page, link);
      await untilReady(page);

      const frames = ['takuzu/', 'takuzu.html'].map((frame) =>
        host.url(`/embed/${frame}?size=4&lang=pt-BR#end`),
      );
      await page.evaluate((sources) => {
        for (const src of sources)
          document.body.prepend(Object.assign(document.createElement('iframe'), { src }));
      }, frames);
      for (const index of [0, 1]) {
        const frame = page.locator('iframe').nth(index).contentFrame();
        await expect(frame.getByRole('gridcell')).toHaveCount(16);
        await expect(frame.getByRole('button', { name: 'Dica' })).toBeAttached();
        expect(await frame.locator('body').evaluate(() => location.hash)).toBe('#end');
      }

      await network(false);
      for (const link of links) await expectPortuguese(page, link);
      await page.getByRole('link', { name: 'Suguru', exact: true }).first().click();
      await expect(board(page)).toHaveAccessibleName(/^Suguru/);
      await expect(page).toHaveURL(host.url('/pt-br/suguru/'));
    });
  }
}

test('where the base path loses its slash, the next link leads to a page that is ready for offline use', async ({
  page,
  host,
}) => {
  Object.assign(host, { habits: HABITS['strips trailing slashes and .html'], path: '/games' });
  await page.goto(host.url('/'));
  await settled(page);
  await expect(page).toHaveURL(host.url('/'));
  await expect
    .poll(() =>
      page.evaluate(async () => (await navigator.serviceWorker.getRegistration('./'))?.active?.state),
    )
    .toBe('activated');
  await page.getByRole('link', { name: 'Play Takuzu' }).click();
  await untilReady(page);
});

test('a page opens by the name of its file, with its query and fragment', async ({ page, host }) => {
  await open(page, host.url(linkOf(TAKUZU).replace('#', 'index.html?from=mail#')));
  await expectMarks(page, '....0.');
  await expect(page).toHaveURL(host.url(linkOf(TAKUZU).replace('#', '?from=mail#')));
});

test('an unknown address in Portuguese has its message in either spelling', async ({ page, host }) => {
  host.path = '/games';
  for (const prefix of ['/pt-PT', '/pt-pt']) {
    await page.goto(host.url(`${prefix}/nada/`));
    await expect(page.locator('html')).toHaveAttribute('lang', 'pt-PT');
    await expect(page.getByRole('link')).toHaveAttribute('href', `/games${prefix}/`);
  }
});

test('every file is there under a name in lower case', () => {
  const files = filesIn(BUILD);
  const lacking = [...files].filter(([name, content]) => !files.get(name.toLowerCase())?.equals(content));
  // A disk that ignores case holds these two under one name only.
  expect(lacking.map(([name]) => name).filter((name) => !/^\/puzzles\.pt-..\.js$/.test(name))).toEqual([]);
});
