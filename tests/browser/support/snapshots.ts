import { settled } from './pages';

const KEY = 'sveltekit:snapshot';

/** Comes back to the page with its snapshot changed. It is changed from another page, since leaving writes it anew. */
export async function replaceSnapshot(page, change) {
  await page.goto('/404.html');
  const all = JSON.parse(await page.evaluate((key) => sessionStorage[key], KEY));
  const latest = all[Math.max(...Object.keys(all).map(Number))];
  latest.push(change(latest.pop()));
  await page.evaluate(([key, text]) => (sessionStorage[key] = text), [KEY, JSON.stringify(all)]);
  await page.goBack();
  await settled(page);
}
