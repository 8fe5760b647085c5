import type { Page } from '@playwright/test';

/** Makes the page keep a list of its pending timers and active observers. Call it before the page opens. */
export async function trackLeaks(page: Page): Promise<void> {
  await page.addInitScript(() => {
    window.running = new Set();
    for (const [start, stop, once] of [
      ['setTimeout', 'clearTimeout', true],
      ['setInterval', 'clearInterval', false],
      ['requestAnimationFrame', 'cancelAnimationFrame', true],
    ]) {
      const [realStart, realStop] = [window[start], window[stop]];
      window[start] = (callback, ...rest) => {
        const id = realStart(
          (...args) => {
            if (once) running.delete(`${start} ${id}`);
            callback(...args);
          },
          ...rest,
        );
        running.add(`${start} ${id}`);
        return id;
      };
      window[stop] = (id) => {
        running.delete(`${start} ${id}`);
        realStop(id);
      };
    }
    // Playwright's own scripts use some of these too.
    const byBoard = () => new Error().stack.includes('/puzzles.js');
    for (const { prototype } of [MutationObserver, ResizeObserver, IntersectionObserver]) {
      const { observe, disconnect } = prototype;
      prototype.observe = function (...args) {
        if (byBoard()) running.add(this);
        observe.apply(this, args);
      };
      prototype.disconnect = function () {
        running.delete(this);
        disconnect.call(this);
      };
    }
  });
}

/** What is alive in the page now. Workers and listeners are the browser's own count. */
export async function alive(page: Page) {
  const debug = await page.context().newCDPSession(page);
  const scripts = new Set();
  debug.on('Debugger.scriptParsed', ({ url, scriptId }) => url.includes('/puzzles') && scripts.add(scriptId));
  await debug.send('Debugger.enable');
  const listeners = [];
  for (const expression of ['window', 'document']) {
    const { result } = await debug.send('Runtime.evaluate', { expression });
    const found = await debug.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
    listeners.push(
      ...found.listeners.filter(({ scriptId }) => scripts.has(scriptId)).map(({ type }) => type),
    );
  }
  await debug.detach();
  const running = await page.evaluate(() => [...window.running].map(String));
  return { workers: page.workers().length, listeners, running };
}
