import { PuzzleError } from '@puzzles/grid';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { isCancellation, WorkerClient } from './client';
import { serve } from './serve';

const workOn = (thread) => ({
  thread: () => thread,
  add: async (a, b) => a + b,
  refuse() {
    throw new PuzzleError('BAD_TEXT', 'Too short.', { line: 3 });
  },
  crash() {
    throw new TypeError('A chunk did not load.');
  },
  wait: () => new Promise(() => {}),
  async count(to, report) {
    for (let done = 1; done <= to; done++) await report(done);
    return 'counted';
  },
});

/** A client whose workers are message ports, served on this thread. */
function open(options = {}, work = workOn('worker')) {
  const workers = [];
  const client = new WorkerClient(() => {
    const { port1, port2 } = new MessageChannel();
    serve(work, port2);
    workers.push(Object.assign(port1, { terminate: vi.fn(() => port1.close()) }));
    return port1;
  }, options);
  onTestFinished(() => client.close());
  return { client, workers };
}

const fallback = async () => workOn('page');
const useFakeTimeouts = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
afterEach(() => vi.useRealTimers());

test('one worker starts with the first call and answers them all', async () => {
  const { client, workers } = open();
  expect(workers).toHaveLength(0);
  expect(await Promise.all([client.call('add', 1, 2), client.call('thread')])).toEqual([3, 'worker']);
  expect(workers).toHaveLength(1);
});

test('a PuzzleError keeps its code, line and message, and the worker carries on', async () => {
  const { client, workers } = open({ fallback });
  const error = await client.call('refuse').catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PuzzleError);
  expect(error).toMatchObject({ code: 'BAD_TEXT', line: 3, message: 'Line 3: Too short.' });
  expect(await client.call('thread')).toBe('worker');
  expect(workers).toHaveLength(1);
});

describe.each([
  ['cannot start', () => {}],
  ['fires error', (worker) => worker.dispatchEvent(new Event('error'))],
  ['stays silent', () => vi.advanceTimersByTime(60_000)],
])('a worker that %s', (failure, breakWorker) => {
  function openBroken(options) {
    useFakeTimeouts();
    const worker = Object.assign(new EventTarget(), { postMessage() {}, terminate: vi.fn() });
    const start = vi.fn(() => {
      if (failure === 'cannot start') throw new Error('Refused by the page’s policy.');
      return worker;
    });
    const client = new WorkerClient(start, options);
    function call(name) {
      const result = client.call(name);
      breakWorker(worker);
      return result;
    }
    return { call, start, worker };
  }

  test('is ended and rejects its call, and every later call tries a new one', async () => {
    const { call, start, worker } = openBroken();
    for (let tries = 1; tries <= 5; tries++) {
      const error = await call('thread').catch((thrown) => thrown);
      expect([error.reason, isCancellation(error)]).toEqual(['failed', false]);
    }
    expect(start).toHaveBeenCalledTimes(5);
    expect(worker.terminate).toHaveBeenCalledTimes(failure === 'cannot start' ? 0 : 5);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('leaves its call to the fallback, and is not tried again after three failures', async () => {
    const { call, start } = openBroken({ fallback });
    for (let tries = 1; tries <= 5; tries++) expect(await call('thread')).toBe('page');
    expect(start).toHaveBeenCalledTimes(3);
    await expect(call('refuse')).rejects.toMatchObject({ code: 'BAD_TEXT', line: 3 });
  });
});

test('any other error ends the worker, with all its open calls', async () => {
  const { client, workers } = open();
  const errors = await Promise.all(
    ['wait', 'crash'].map((name) => client.call(name).catch((error) => error)),
  );
  expect(errors).toMatchObject(
    Array(2).fill({ reason: 'failed', cause: { message: 'A chunk did not load.' } }),
  );
  expect(workers[0].terminate).toHaveBeenCalledOnce();
  expect(await client.call('thread')).toBe('worker');
});

test('an argument or a result that cannot be sent is a failure', async () => {
  const { client } = open({}, { echo: (value) => value, symbol: () => Symbol() });
  await expect(client.call('echo', Symbol())).rejects.toMatchObject({ reason: 'failed' });
  await expect(client.call('symbol')).rejects.toMatchObject({ reason: 'failed' });
  expect(await client.call('echo', 1)).toBe(1);
});

test('a worker that dies with three calls open counts as one failure', async () => {
  const { client, workers } = open({ fallback });
  const calls = [1, 2, 3].map(() => client.call('thread'));
  workers[0].dispatchEvent(new Event('error'));
  expect(await Promise.all(calls)).toEqual(['page', 'page', 'page']);
  expect(await client.call('thread')).toBe('worker');
});

test('a fallback that cannot load rejects the call', async () => {
  const { client } = open({ fallback: () => Promise.reject(new Error('Offline.')) });
  await expect(client.call('crash')).rejects.toMatchObject({
    reason: 'failed',
    cause: { message: 'Offline.' },
  });
});

test('cancel ends a busy worker without the fallback, and the next call starts another', async () => {
  const { client, workers } = open({ fallback });
  const waiting = client.call('wait').catch((error) => error);
  client.cancel();
  expect([(await waiting).reason, isCancellation(await waiting)]).toEqual(['cancelled', true]);
  expect(workers[0].terminate).toHaveBeenCalledOnce();

  const next = client.call('thread');
  workers[0].dispatchEvent(new Event('error'));
  expect(await next).toBe('worker');
});

test('close rejects open calls, even those on the fallback, and all later ones', async () => {
  const { client, workers } = open({ fallback });
  const waiting = client.call('wait').catch((error) => error);
  workers[0].dispatchEvent(new Event('error'));
  client.close();
  expect([(await waiting).reason, isCancellation(await waiting)]).toEqual(['closed', true]);
  await expect(client.call('thread')).rejects.toMatchObject({ reason: 'closed' });
  expect(workers).toHaveLength(1);
});

test('progress is reported in order, and each report restarts the timeout', async () => {
  useFakeTimeouts();
  const { client } = open({ timeouts: { count: 100 } });
  const reports = [];
  const reportSlowly = (delay) => (done) => {
    reports.push(done);
    vi.advanceTimersByTime(delay);
  };
  expect(await client.call('count', 3, reportSlowly(99))).toBe('counted');
  expect(reports).toEqual([1, 2, 3]);
  await expect(client.call('count', 3, reportSlowly(100))).rejects.toMatchObject({ reason: 'failed' });
});

test('a report that arrives after the result is dropped', async () => {
  let reportLate;
  const { client } = open({}, { start: (report) => void (reportLate = report) });
  const onProgress = vi.fn();
  await client.call('start', onProgress);
  reportLate('late');
  await client.call('start', () => {});
  expect(onProgress).not.toHaveBeenCalled();
});

test('the fallback reports progress too, until it is cancelled', async () => {
  const { client, workers } = open({ fallback });
  const onProgress = vi.fn((done) => done === 2 && client.cancel());
  const counting = client.call('count', 5, onProgress);
  workers[0].dispatchEvent(new Event('error'));
  await expect(counting).rejects.toMatchObject({ reason: 'cancelled' });
  await client.call('thread');
  expect(onProgress.mock.calls).toEqual([[1], [2]]);
});
