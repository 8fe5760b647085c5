import * as fs from 'node:fs';
import { Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { isatty } from 'node:tty';
import { locate, refuseIfInput, refuseIfPicture, STANDARD_OUTPUT, type Sources } from './destination';
import { badUsage, DONE, report, whileWriting } from '../status';
import { PendingFile, type Chunk } from './whole-file';

/** Where results go. */
export interface Output {
  isTerminal: boolean;
  /** Resolves once every byte is written, and otherwise rejects with the cause. */
  write(data: Chunk): Promise<void>;
  /** Moves the results to their file. An existing file is replaced only if they are `complete`. */
  finish(complete: boolean): Promise<void>;
  /** Drops whatever `finish` has not put in place. */
  discard(): void;
}

/** Thrown when a program such as `head` has stopped reading standard output, which is not an error. */
export class OutputClosed extends Error {}

const LONGEST_PAUSE_MILLISECONDS = 50;

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Writes every byte. The system may take only a part, or none for now if a pipe is full and does not block. */
async function writeFully(descriptor: number, data: Chunk): Promise<void> {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  for (let written = 0, pause = 1; written < bytes.length;) {
    try {
      written += fs.writeSync(descriptor, bytes, written);
      pause = 1;
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') throw error;
      await setTimeout(pause);
      pause = Math.min(pause * 2, LONGEST_PAUSE_MILLISECONDS);
    }
  }
}

async function writeStandardOutput(data: Chunk): Promise<void> {
  const { stdout } = process;
  try {
    // Node's stream is used for a terminal, pipe or socket. For a file it would not notice a write that is cut short.
    if (stdout instanceof Socket)
      await new Promise<void>((resolve, reject) =>
        stdout.write(data, (error) => (error ? reject(error) : resolve())),
      );
    else await writeFully(STANDARD_OUTPUT.descriptor, data);
  } catch (error) {
    throw codeOf(error) === 'EPIPE' ? new OutputClosed() : error;
  }
}

/** Results go to a descriptor as they come. It stays open until the command ends. */
function descriptorOutput(name: string, descriptor: number): Output {
  const isStandard = descriptor === STANDARD_OUTPUT.descriptor;
  return {
    isTerminal: isStandard ? process.stdout.isTTY === true : isatty(descriptor),
    write: (data) =>
      whileWriting(name, () => (isStandard ? writeStandardOutput(data) : writeFully(descriptor, data))),
    finish: () => Promise.resolve(),
    discard: () => undefined,
  };
}

/** Results go to a file at the end, all at once. */
async function fileOutput(name: string): Promise<Output> {
  const pending = await PendingFile.open(name);
  let isEmpty = true;
  return {
    isTerminal: false,
    write(data) {
      isEmpty = false;
      return pending.append(data);
    },
    async finish(complete) {
      if (fs.existsSync(name) && (isEmpty || !complete)) report(DONE, `${name} is left as it was.`);
      else if (!isEmpty) await pending.commit();
    },
    discard: () => pending.close(),
  };
}

/** Opens the file at `path`, or standard output for none or `-`. It may not be one of the `sources`. */
export function openOutput(path = '-', sources?: Sources): Promise<Output> {
  const name = path === '-' ? 'the results' : path;
  return whileWriting(name, () => {
    if (path === '') throw badUsage('--output needs the name of a file.');
    const destination = path === '-' ? STANDARD_OUTPUT : locate(path);
    if (sources) refuseIfInput(destination, sources);
    switch (destination.kind) {
      case 'descriptor':
        return descriptorOutput(name, destination.descriptor);
      case 'device':
        // Another process's descriptor may be a log, which must not be emptied.
        return descriptorOutput(
          name,
          fs.openSync(destination.path, fs.constants.O_WRONLY | fs.constants.O_APPEND),
        );
      case 'file':
        refuseIfPicture(name, sources);
        return fileOutput(name);
    }
  });
}
