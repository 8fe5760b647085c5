import { expect, test, vi } from 'vitest';
import { loadLanguage } from '../load-language';
import { SharedResources } from './shared-resources';

test('the worker ends with the last board, and work asked for late does not start another', async () => {
  const terminate = vi.fn();
  const startSilentWorker = vi.fn(() => Object.assign(new EventTarget(), { postMessage() {}, terminate }));
  const resources = new SharedResources(startSilentWorker, loadLanguage);
  const engine = resources.acquire();
  expect(resources.acquire()).toBe(engine);
  const open = engine.generate('takuzu', {});

  resources.release();
  expect(terminate).not.toHaveBeenCalled();
  resources.release();
  expect(terminate).toHaveBeenCalledOnce();
  await expect(open).rejects.toThrow('closed');
  await expect(engine.generate('takuzu', {})).rejects.toThrow('closed');
  expect(startSilentWorker).toHaveBeenCalledOnce();
  expect(resources.acquire()).not.toBe(engine);
});
