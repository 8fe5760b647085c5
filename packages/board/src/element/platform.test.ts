import { expect, test, vi } from 'vitest';
import { loadLanguage } from '../messages';
import { Platform } from './platform';

test('the worker ends with the last board, and work asked for late does not start another', async () => {
  const terminate = vi.fn();
  const startSilentWorker = vi.fn(() => Object.assign(new EventTarget(), { postMessage() {}, terminate }));
  const platform = new Platform(startSilentWorker, loadLanguage);
  const engine = platform.join();
  expect(platform.join()).toBe(engine);
  const open = engine.generate('takuzu', {});

  platform.leave();
  expect(terminate).not.toHaveBeenCalled();
  platform.leave();
  expect(terminate).toHaveBeenCalledOnce();
  await expect(open).rejects.toThrow('closed');
  await expect(engine.generate('takuzu', {})).rejects.toThrow('closed');
  expect(startSilentWorker).toHaveBeenCalledOnce();
  expect(platform.join()).not.toBe(engine);
});
