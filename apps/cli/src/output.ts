import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { badUsage, DONE, report, systemReason } from './status';

/** Where results go. */
export interface Output {
  isTerminal: boolean;
  /** Resolves once there is room for more. */
  write(data: string | Uint8Array): Promise<void>;
  /** Moves the results to their file. An existing file is replaced only if they are `complete`. */
  finish(complete: boolean): void;
  /** Drops whatever `finish` has not put in place. */
  discard(): void;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function standardOutput(): Output {
  return {
    isTerminal: process.stdout.isTTY === true,
    async write(data) {
      if (!process.stdout.write(data)) await once(process.stdout, 'drain');
    },
    finish: () => undefined,
    discard: () => undefined,
  };
}

/** Writes to a temporary file beside the target and renames it at the end, so the target is never half written. */
class FileOutput implements Output {
  readonly isTerminal = false;
  private readonly existing: fs.Stats | undefined;
  private readonly target: string;
  /** The temporary file. There is none for a device or a pipe, which cannot be replaced. */
  private readonly temporary: string | undefined;
  private readonly descriptor: number;
  private written = false;

  constructor(private readonly path: string) {
    this.existing = fs.statSync(path, { throwIfNoEntry: false });
    // If the path is a symbolic link, the file that it points to is replaced.
    this.target = this.existing?.isFile() ? fs.realpathSync(path) : path;
    if (this.existing) fs.accessSync(path, fs.constants.W_OK);
    const replaceable = this.existing === undefined || this.existing.isFile();
    this.temporary = replaceable ? join(dirname(this.target), `.puzzles-${randomUUID()}.tmp`) : undefined;
    for (const signal of SIGNALS) process.once(signal, this.interrupt);
    this.descriptor = fs.openSync(this.temporary ?? path, this.temporary ? 'wx' : 'w', this.existing?.mode);
  }

  async write(data: string | Uint8Array): Promise<void> {
    whileWriting(this.path, () => fs.writeFileSync(this.descriptor, data));
    this.written = true;
  }

  finish(complete: boolean): void {
    const { temporary } = this;
    if (temporary === undefined) return;
    if (!this.written || (this.existing && !complete)) {
      if (this.existing) report(DONE, `${this.path} is left as it was.`);
      return;
    }
    whileWriting(this.path, () => {
      if (this.existing) fs.fchmodSync(this.descriptor, this.existing.mode);
      fs.fsyncSync(this.descriptor);
      fs.renameSync(temporary, this.target);
    });
  }

  discard(): void {
    for (const signal of SIGNALS) process.off(signal, this.interrupt);
    fs.closeSync(this.descriptor);
    if (this.temporary) fs.rmSync(this.temporary, { force: true });
  }

  private readonly interrupt = (signal: NodeJS.Signals): void => {
    this.discard();
    // Raising the signal again, now without a handler, tells the shell that the run was interrupted.
    process.kill(process.pid, signal);
  };
}

/** Runs `work`, and turns a system error into a refusal that names the file. */
function whileWriting<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw badUsage(`Cannot write ${path}: ${systemReason(error)}.`);
  }
}

/** Opens the file at `path`, or standard output for none or `-`. */
export function openOutput(path = '-'): Output {
  return path === '-' ? standardOutput() : whileWriting(path, () => new FileOutput(path));
}
