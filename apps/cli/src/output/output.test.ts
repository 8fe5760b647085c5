import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { preloading, useCommand } from '../testing/command';
import { CODES, SEVERAL } from '../testing/samples';

const { puzzles, shell, start, write, read, drafts, folder } = useCommand();
const at = (name) => join(folder, name);
const until = (check) => vi.waitFor(check, { timeout: 60_000 });
const refused = (message) => ({ status: 2, out: '', err: expect.stringContaining(message) });
const DONE = { status: 0, out: '', err: '' };
const ENDLESS = 'generate takuzu --count 10000000 --format code';
const LINK = `https://example.org/#p=${CODES[0]}\n`;
const isLinux = process.platform === 'linux';
const isRoot = process.getuid() === 0;

beforeEach(() => {
  for (const name of fs.readdirSync(folder)) fs.rmSync(at(name), { recursive: true });
  write('kept.txt', 'old');
  write('own.txt', LINK);
});

describe('a write that fails', () => {
  /** Leaves room for one byte under a limit of 1,024, so that the first write is short and does not fail. */
  const nearlyFull = 'printf "%1023s" > log; ulimit -f 1';

  test.each([
    'generate takuzu',
    'solve own.txt',
    'grade own.txt',
    'count own.txt',
    'convert own.txt',
    'print own.txt',
    'solve --help',
    '--version',
  ])('ends "%s" with its cause', async (line) => {
    expect(await shell(`${nearlyFull}; puzzles ${line} >> log`)).toEqual(
      refused('Cannot write the results: file too large.'),
    );
  });

  test('is noticed on another descriptor', async () => {
    expect(await shell(`${nearlyFull}; puzzles grade own.txt -o /dev/fd/3 3>> log`)).toEqual(
      refused('Cannot write /dev/fd/3: file too large.'),
    );
  });

  test.each(['kept.txt', 'new.txt'])('leaves no part of %s', async (name) => {
    expect(await shell(`ulimit -f 1; puzzles solve own.txt --explain -o ${name}`)).toEqual(
      refused(`Cannot write ${name}: file too large.`),
    );
    expect([read('kept.txt'), fs.readdirSync(folder)]).toEqual(['old', ['kept.txt', 'own.txt']]);
  });

  test('keeps the old file if the system tells of it only at the end', async () => {
    const overQuota = preloading(`
      import { constants } from 'node:os';
      fs.fsync = (_, done) => done(Object.assign(new Error(), { errno: -constants.errno.EDQUOT }))`);
    expect(await puzzles('grade own.txt -o kept.txt', '', overQuota)).toEqual(refused('disk quota exceeded'));
    expect([read('kept.txt'), drafts()]).toEqual(['old', []]);
  });

  test.runIf(isLinux)('ends the run on a full device, though the input is still open', async () => {
    const { child, ended } = start('grade - --output /dev/full');
    child.stdin.write(LINK);
    expect(await ended).toEqual(refused('no space left on device'));
  });
});

describe('a pipe', () => {
  test('that is closed ends the run quietly', async () => {
    const { child, ended } = start(ENDLESS);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 0, err: '' });
    expect(await shell(`puzzles ${ENDLESS} -o /dev/stdout | head -n 1 > /dev/null`)).toEqual(DONE);
  });

  test('that is closed is an error unless it is standard output', async () => {
    expect(await shell(`mkfifo fifo; head -n 1 fifo > /dev/null & puzzles ${ENDLESS} -o fifo`)).toEqual(
      refused('Cannot write fifo: broken pipe.'),
    );
  });

  test.runIf(isLinux).each(['-', '/dev/fd/3'])(
    'that does not block gets every byte, as %s',
    async (output) => {
      const line = `print own.txt -o ${output}`;
      // Node makes standard output non-blocking, and so descriptor 3. The pipe is full before the command starts,
      // and `read` empties it a byte at a time.
      const fill = `printf "%65535s\\n"`;
      const script = `{ ${fill}; puzzles ${line} 3>&1; } 2> said | { until [ -s said ]; do sleep 0.05; done; read -r; cat; } > slow.pdf`;
      const tellOfWrite = preloading(`
      const { writeSync } = fs, { write } = process.stdout;
      process.stdout.write = (...args) => (setImmediate(writeSync, 2, '.'), write.apply(process.stdout, args));
      fs.writeSync = (...args) => (setImmediate(writeSync, 2, '.'), writeSync(...args))`);
      expect(await shell(script, tellOfWrite)).toEqual(DONE);
      await puzzles('print own.txt -o whole.pdf');
      expect(fs.readFileSync(at('slow.pdf')).equals(fs.readFileSync(at('whole.pdf')))).toBe(true);
    },
  );
});

describe('a signal', () => {
  /** Says so on standard error, just before `fs[method]` is called with arguments that meet `condition`. */
  const announcing = (method, condition) =>
    preloading(`
      const original = fs.${method}, { writeSync } = fs;
      fs.${method} = (...args) => (${condition} && writeSync(2, 'now'), original(...args))`);

  /** Sends the signal once the command has said something, and expects to find the folder as it was. */
  async function expectToEnd({ child, said, ended }, signal) {
    await until(() => expect(said.err).not.toBe(''));
    child.kill(signal);
    expect([(await ended).status, read('kept.txt'), drafts()]).toEqual([signal, 'old', []]);
  }

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGKILL'])('%s ends one long search', async (signal) => {
    // A batch reads the clock as it starts. This one never returns to the event loop, as a search does not.
    const endlessSearch = preloading(`
      const now = performance.now.bind(performance);
      performance.now = () => {
        if (!new Error().stack.includes('runBatch')) return now();
        fs.writeSync(2, 'now');
        for (;;);
      }`);
    await expectToEnd(start('solve own.txt --explain -o kept.txt', endlessSearch), signal);
  });

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
    '%s ends the last write, and removes its file',
    async (signal) => {
      const slowDisk = preloading(`fs.fsync = () => (fs.writeSync(2, 'now'), setInterval(() => {}, 1000))`);
      const running = start('grade own.txt -o kept.txt', slowDisk);
      await until(() => expect([running.said.err, drafts().length]).toEqual(['now', 1]));
      await expectToEnd(running, signal);
    },
  );

  test('is not lost when it comes while the output is opened', async () => {
    const early = preloading(`
      const { unlinkSync } = fs;
      fs.unlinkSync = (path) => (fs.writeSync(2, 'now'), process.kill(process.pid, 'SIGINT'), unlinkSync(path))`);
    expect((await puzzles('grade own.txt -o kept.txt', '', early)).status).toBe('SIGINT');
    expect([read('kept.txt'), drafts()]).toEqual(['old', []]);
  });

  test('ends a run on several threads', async () => {
    const threaded = preloading(`process.on('worker', () => fs.writeSync(2, 'now'))`);
    await expectToEnd(start(`${ENDLESS} --workers 2 -o kept.txt`, threaded), 'SIGINT');
  });

  test('ends the wait for input', async () => {
    await expectToEnd(start('grade own.txt missing.txt - -o kept.txt'), 'SIGHUP');
  });

  test('ends the wait for a reader of a named pipe', async () => {
    await shell('mkfifo fifo');
    await expectToEnd(
      start('generate takuzu -o fifo', announcing('openSync', `args[0] === 'fifo'`)),
      'SIGTERM',
    );
  });

  test('ends the wait for room in a named pipe', async () => {
    await shell('mkfifo fifo');
    const pipe = fs.openSync(at('fifo'), fs.constants.O_RDWR | fs.constants.O_NONBLOCK);
    expect(() => fs.writeFileSync(pipe, Buffer.alloc(1 << 22))).toThrow('EAGAIN');
    await expectToEnd(start('generate takuzu -o fifo', announcing('writeSync', 'true')), 'SIGINT');
    fs.closeSync(pipe);
  });
});

describe('an output that names a descriptor', () => {
  test.each([
    '/dev/stdout >> kept.txt',
    '/dev/stderr 2>> kept.txt',
    '/dev/fd/7 7>> kept.txt',
    'link >> kept.txt',
    ...(isLinux
      ? ['/proc/self/fd/1 >> kept.txt', '/proc/thread-self/fd/1 >> kept.txt', '/proc/$$/fd/8']
      : []),
  ])('appends, as in "%s"', async (output) => {
    const script = `ln -s /dev/stdout link; exec 8>> kept.txt; puzzles grade own.txt -o ${output}; echo end >&8`;
    expect([await shell(script), read('kept.txt')]).toEqual([DONE, 'oldmedium\nend\n']);
  });

  test('shares its place in the file with the shell', async () => {
    await shell('{ echo before; puzzles grade own.txt -o /dev/stdout; echo after; } > log');
    expect(read('log')).toBe('before\nmedium\nafter\n');
  });

  test.runIf(isLinux).each(['/dev/stdin < kept.txt', '/dev/fd/3', '/dev/fd/5', '/dev/fd/7', '/dev/fd/99'])(
    'is refused if the shell did not open it for writing, as in "%s"',
    async (output) => {
      expect(await shell(`puzzles grade own.txt -o ${output}`)).toEqual(
        refused('it is not open for writing'),
      );
      expect(read('kept.txt')).toBe('old');
    },
  );
});

describe('an output that is an input', () => {
  test.each([
    'grade own.txt -o own.txt',
    `solve ${CODES[1]} own.txt -o "$PWD/./own.txt"`,
    'count own.txt -o soft',
    'print hard -o own.txt',
    'grade -o own.txt < own.txt',
    'grade /dev/stdin -o own.txt < own.txt',
    'convert own.txt >> own.txt',
    'convert - -o /dev/fd/3 < own.txt 3>> hard',
    'convert fifo -o fifo',
  ])('is refused in "%s"', async (line) => {
    expect(await shell(`ln -s own.txt soft; ln own.txt hard; mkfifo fifo; puzzles ${line}`)).toEqual(
      refused('is both an input and the output'),
    );
    expect(read('own.txt')).toBe(LINK);
  });

  test('is no fault if it is not read', async () => {
    write('takuzu', 'old');
    const script = 'puzzles print takuzu -o takuzu < takuzu && puzzles grade own.txt -o kept.txt < kept.txt';
    expect([await shell(script), read('takuzu').slice(0, 4), read('kept.txt')]).toEqual([
      DONE,
      '%PDF',
      'medium\n',
    ]);
  });

  test('is converted in place', async () => {
    expect([await puzzles('convert own.txt -f code -o own.txt'), read('own.txt')]).toEqual([
      DONE,
      `${CODES[0]}\n`,
    ]);
  });

  test.each([
    ['read', `${LINK}${CODES[0].slice(0, -1)}\n`],
    ['written in that form', `${LINK}${CODES[1]}\n`],
  ])('is not converted in place if a puzzle cannot be %s', async (_, text) => {
    write('own.txt', text);
    expect(await puzzles('convert own.txt -f unruly -o own.txt')).toEqual(
      refused('own.txt is left as it was'),
    );
    expect(read('own.txt')).toBe(text);
  });
});

describe('an output file', () => {
  test.each([
    [`convert ${CODES[0]} missing.txt`, 2],
    ['grade missing.txt', 2],
    ['grade /dev/null', 2],
    ['generate takuzu --size 7 --format unruly', 2],
    [`print ${CODES[0]} -`, 1],
    [`solve ${CODES[0]} -`, 1],
  ])('is kept after a failure of "%s"', async (line, status) => {
    expect((await puzzles(`${line} --output kept.txt`, SEVERAL)).status).toBe(status);
    expect([read('kept.txt'), drafts()]).toEqual(['old', []]);
  });

  test('is replaced when every puzzle has its result, even a verdict against it', async () => {
    expect((await puzzles(`grade ${CODES[0]} - --output kept.txt`, SEVERAL)).status).toBe(1);
    expect(read('kept.txt')).toBe('medium\nnone\n');
  });

  test('holds what standard output would, however long', async () => {
    write('many.txt', `${CODES[1]}\n`.repeat(6000));
    const { out } = await puzzles('convert many.txt -f json');
    await puzzles('convert many.txt -f json -o kept.txt');
    expect(out.length).toBeGreaterThan(2 ** 20);
    expect(read('kept.txt') === out).toBe(true);
  });

  test('keeps its permissions, owner and symbolic links, and its hard links keep the old text', async () => {
    if (isRoot) fs.chownSync(at('kept.txt'), 1234, 5678);
    await shell('chmod 664 kept.txt; ln -s kept.txt soft; ln kept.txt hard');
    const { mode, uid, gid } = fs.statSync(at('kept.txt'));
    expect(await shell('umask 077; puzzles grade own.txt -o soft')).toEqual(DONE);
    expect(fs.statSync(at('kept.txt'))).toMatchObject({ mode, uid, gid });
    expect([read('kept.txt'), fs.readlinkSync(at('soft')), read('hard')]).toEqual([
      'medium\n',
      'kept.txt',
      'old',
    ]);
  });

  test('is made where dangling links lead, with the usual permissions', async () => {
    await shell('mkdir -p a/b; ln -s a/b short; ln -s short/../new.txt second; ln -s ../second a/first');
    expect(await shell('umask 027; puzzles grade own.txt -o a/first')).toEqual(DONE);
    expect([read('a/new.txt'), fs.readlinkSync(at('a/first'))]).toEqual(['medium\n', '../second']);
    expect(fs.statSync(at('a/new.txt')).mode & 0o777).toBe(0o640);
  });

  test.each([
    ['.', 'it is a folder'],
    ['new/', 'it is a folder'],
    ['missing/new.txt', 'no such file or directory'],
    ['circle', 'too many symbolic links'],
    ['""', '--output needs the name of a file'],
  ])('is refused as %s before any work', async (output, reason) => {
    expect(await shell(`ln -s circle circle; puzzles ${ENDLESS} -o ${output}`)).toEqual(refused(reason));
  });

  test.each([
    ['kept.txt', 0o444, 'Cannot write kept.txt: permission denied.'],
    ['.', 0o555, 'no file can be made in its folder (permission denied)'],
  ])('is refused before any work if %s is read-only', async (name, mode, message) => {
    // Root may write anything, so the command gives that up once it has loaded and turns to its output.
    const asUser = preloading(`
      const { statSync } = fs;
      fs.statSync = (path, options) => (path === 'kept.txt' && !process.getuid() && process.setuid(1234), statSync(path, options))`);
    await shell('chmod 777 . kept.txt');
    fs.chmodSync(at(name), mode);
    const result = await puzzles(`${ENDLESS} -o kept.txt`, '', asUser);
    fs.chmodSync(folder, 0o700);
    expect([result, read('kept.txt')]).toEqual([refused(message), 'old']);
  });
});
