// Writing a file whole or not at all, with no temporary file left behind.
//
// A handler of a signal runs only between turns of the event loop, so it would wait for a long search or a blocked
// write. The command therefore has none while it works, and the system ends it at once. This is the only file that
// handles signals, and only for the moments in which a temporary file has a name.
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import { locate } from './destination';
import { cannotWrite, systemReason, whileWriting } from '../status';

/** Text or bytes to write. */
export type Chunk = string | Uint8Array;

/** A file's name and its contents. */
export type WholeFile = readonly [name: string, chunks: Iterable<Chunk> | AsyncIterable<Chunk>];

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const OWNER_ONLY = 0o600;
const PERMISSIONS = 0o7777;
const COPY_BYTES = 1 << 20;

/** The temporary names in use. Files that are written side by side share one handler. */
const temporaries = new Set<string>();

function remove(temporary: string): void {
  if (fs.existsSync(temporary)) fs.unlinkSync(temporary);
}

function interrupt(signal: NodeJS.Signals): void {
  temporaries.forEach(remove);
  process.off(signal, interrupt);
  // Raising the signal again, now without a handler, tells the shell that the run was interrupted.
  process.kill(process.pid, signal);
}

/**
 * Lets `work` ask for free names beside files. Nothing has those names afterwards, even if a signal ends the
 * command.
 */
async function withTemporaryNames<Result>(
  work: (nameBeside: (file: string) => string) => Result | Promise<Result>,
): Promise<Result> {
  const names: string[] = [];
  function nameBeside(file: string): string {
    const temporary = join(dirname(file), `.puzzles-${randomUUID()}.tmp`);
    if (temporaries.size === 0) for (const signal of SIGNALS) process.on(signal, interrupt);
    temporaries.add(temporary);
    names.push(temporary);
    return temporary;
  }
  try {
    return await work(nameBeside);
  } finally {
    names.forEach(remove);
    // A signal that has just come would be dropped with its handler. Two turns make sure that Node looks for one.
    await setImmediate();
    await setImmediate();
    for (const temporary of names) temporaries.delete(temporary);
    if (temporaries.size === 0) for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}

/** The plain file that `name` leads to. Renaming would replace a read-only one too, so that is refused here. */
function writableFile(name: string): string {
  const destination = locate(name);
  if (destination.kind !== 'file') throw cannotWrite(name, 'it is not a plain file');
  if (fs.existsSync(destination.path)) fs.accessSync(destination.path, fs.constants.W_OK);
  return destination.path;
}

/** Creates a temporary file. A failure is blamed on the folder, since the file `name` itself may be writable. */
function create(temporary: string, name: string, mode?: number): number {
  try {
    return fs.openSync(temporary, 'wx+', mode);
  } catch (error) {
    throw cannotWrite(name, `no file can be made in its folder (${systemReason(error)})`);
  }
}

/** Gives a new file the permissions of the one that it replaces, and its group and owner where that is allowed. */
function inheritAccess(descriptor: number, { uid, gid, mode }: fs.Stats): void {
  try {
    fs.fchownSync(descriptor, -1, gid);
    fs.fchownSync(descriptor, uid, -1);
  } catch {
    // Only root may give a file away, and only a member may give it to a group.
  }
  fs.fchmodSync(descriptor, mode & PERMISSIONS);
}

/** Writes all of a file's contents to the disk under a temporary name, with the access of the `old` file. */
async function fill(temporary: string, [name, chunks]: WholeFile, old?: fs.Stats): Promise<void> {
  const descriptor = create(temporary, name, old && OWNER_ONLY);
  try {
    for await (const chunk of chunks) fs.writeFileSync(descriptor, chunk);
    if (old) inheritAccess(descriptor, old);
    await promisify(fs.fsync)(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/**
 * Puts the files in place in their order, once all are on the disk and `lastCheck` has not thrown. A symbolic link
 * is written through. Signals wait for the event loop meanwhile, so the chunks should be ready: results that take
 * time go through a `PendingFile`.
 */
export function writeTogether(files: readonly WholeFile[], lastCheck?: () => void): Promise<void> {
  return withTemporaryNames(async (nameBeside) => {
    const ready: { name: string; temporary: string; path: string }[] = [];
    for (const file of files) {
      const [name] = file;
      await whileWriting(name, async () => {
        const path = writableFile(name);
        const temporary = nameBeside(path);
        await fill(temporary, file, fs.statSync(path, { throwIfNoEntry: false }));
        ready.push({ name, temporary, path });
      });
    }
    lastCheck?.();
    // The event loop does not turn from here on, so no signal comes between two files.
    for (const { name, temporary, path } of ready)
      await whileWriting(name, () => fs.renameSync(temporary, path));
  });
}

/** Puts `chunks` in the file `name`, or leaves it as it was. */
export function writeWhole(name: string, chunks: WholeFile[1]): Promise<void> {
  return writeTogether([[name, chunks]]);
}

/** Collects a file's contents in a file without a name, which the system removes however the command ends. */
export class PendingFile {
  private constructor(
    private readonly name: string,
    private readonly descriptor: number,
  ) {}

  /** Starts on the file `name`, and refuses at once if that cannot be written. */
  static open(name: string): Promise<PendingFile> {
    return whileWriting(name, () =>
      withTemporaryNames(
        (nameBeside) => new PendingFile(name, create(nameBeside(writableFile(name)), name, OWNER_ONLY)),
      ),
    );
  }

  /** Adds to the contents. */
  append(chunk: Chunk): Promise<void> {
    return whileWriting(this.name, () => fs.writeFileSync(this.descriptor, chunk));
  }

  /** Puts the contents in the file. They are copied, since Node cannot give a name back to a file. */
  commit(): Promise<void> {
    return writeWhole(this.name, this.contents());
  }

  /** Frees the room that the contents take. */
  close(): void {
    fs.closeSync(this.descriptor);
  }

  private async *contents(): AsyncGenerator<Uint8Array> {
    for (let position = 0; ;) {
      const buffer = Buffer.allocUnsafe(COPY_BYTES);
      const { bytesRead } = await promisify(fs.read)(this.descriptor, buffer, 0, COPY_BYTES, position);
      if (bytesRead === 0) return;
      position += bytesRead;
      yield buffer.subarray(0, bytesRead);
    }
  }
}
