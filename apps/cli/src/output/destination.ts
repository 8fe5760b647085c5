// What the name of an output stands for, and whether that is also an input.
import * as fs from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { isPictureFile } from '../input/content';
import { badUsage, cannotWrite } from '../status';

/** Where an output leads, with every symbolic link followed. */
export type Destination =
  /** Something that the shell has opened, and has chosen to append to or not. */
  | { kind: 'descriptor'; descriptor: number }
  /** A device, a named pipe or another process's descriptor, none of which can be replaced. */
  | { kind: 'device'; path: string }
  /** A plain file, which need not exist yet. */
  | { kind: 'file'; path: string };

/** What a command reads. */
export interface Sources {
  /** The arguments that name inputs. An empty list means standard input. */
  inputs: readonly string[];
  /** Whether the results are the same puzzles again, so that they may take the place of a text. */
  replaceable?: boolean;
}

/** The destination when no file is named. */
export const STANDARD_OUTPUT = { kind: 'descriptor', descriptor: 1 } as const;

const STANDARD_INPUT = 0;
const PICTURE_NAME = /\.(png|jpe?g|hei[cf]|avif|webp|gif|bmp|tiff?)$/i;
/** A folder of a process's descriptors. On Linux `/dev/fd` is a link into `/proc`, and on macOS it is not. */
const DESCRIPTORS = /^(?:\/dev|(?<owner>\/proc\/\d+)(?:\/task\/\d+)?)\/fd$/;

/**
 * Whether a descriptor in a folder of `/proc` was handed to the command for writing. Node opens event queues and
 * pipes of its own under the free numbers, and those would swallow the results.
 */
function isForWriting(folder: string, descriptor: string): boolean {
  const open = fs.readdirSync(folder).flatMap((name) => {
    const link = fs.lstatSync(join(folder, name), { throwIfNoEntry: false });
    if (link === undefined) return [];
    const writable = (link.mode & fs.constants.S_IWUSR) !== 0;
    return [{ name, writable, target: fs.readlinkSync(join(folder, name)) }];
  });
  const wanted = open.find(({ name }) => name === descriptor);
  if (!wanted?.writable || wanted.target.startsWith('anon_inode:')) return false;
  const isReadHere = open.some(({ target, writable }) => target === wanted.target && !writable);
  return !(wanted.target.startsWith('pipe:') && isReadHere);
}

/** Where the path `name` leads. Links are followed one by one, since the last may lead to no file yet. */
export function locate(name: string): Destination {
  // This also throws for a circle of links, so the loop below ends.
  const existing = fs.statSync(name, { throwIfNoEntry: false });
  for (let path = name; ;) {
    if (existing?.isDirectory() || path.endsWith('/') || path.endsWith(sep))
      throw cannotWrite(name, 'it is a folder');
    const [folder, entry] = [fs.realpathSync.native(dirname(path)), basename(path)];
    const descriptors = /^\d+$/.test(entry) ? DESCRIPTORS.exec(folder) : null;
    if (descriptors) {
      const owner = descriptors.groups?.owner;
      if (owner && owner !== fs.realpathSync.native('/proc/self')) return { kind: 'device', path };
      if (owner && !isForWriting(folder, entry)) throw cannotWrite(name, 'it is not open for writing');
      return { kind: 'descriptor', descriptor: Number(entry) };
    }
    if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
      return existing?.isFile() === false
        ? { kind: 'device', path }
        : { kind: 'file', path: join(folder, entry) };
    const target = fs.readlinkSync(path);
    // `join` would cancel a ".." against the name before it, which is wrong if that name is a link.
    path = isAbsolute(target) ? target : `${folder}${sep}${target}`;
  }
}

/**
 * A key that is the same for every name of one file or pipe. A terminal or a socket has none, since it can safely be
 * both an input and the output.
 */
function identity(file: string | number): string | undefined {
  try {
    const options = { bigint: true } as const;
    const stats = typeof file === 'number' ? fs.fstatSync(file, options) : fs.statSync(file, options);
    // Some file systems give every file the number 0.
    return (stats.isFile() || stats.isFIFO()) && stats.ino !== 0n ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    // The argument is a code or a link, or a file whose fault is reported when it is opened.
    return undefined;
  }
}

/** The inputs as files to look at: a path, or the descriptor of standard input. */
function filesOf(inputs: readonly string[]): (string | number)[] {
  return (inputs.length === 0 ? ['-'] : inputs).map((input) => (input === '-' ? STANDARD_INPUT : input));
}

/** Refuses a destination that is one of the inputs, which the results would destroy or feed without end. */
export function refuseIfInput(destination: Destination, { inputs, replaceable }: Sources): void {
  const output = identity(destination.kind === 'descriptor' ? destination.descriptor : destination.path);
  if (output === undefined) return;
  const same = filesOf(inputs).find((file) => identity(file) === output);
  if (same === undefined) return;
  // A file is replaced only once all of it has been read and every puzzle has its result. A picture would be lost.
  if (replaceable && destination.kind === 'file' && !isPictureFile(destination.path)) return;
  const source = same === STANDARD_INPUT ? 'The file on standard input' : same;
  throw badUsage(`${source} is both an input and the output. Write the results to another file.`);
}

/**
 * If an input is a picture, refuses an output that is a picture or has a picture's name. A run without pictures may
 * write to any file, since scripts may rely on that.
 */
export function refuseIfPicture(name: string, sources?: Sources): void {
  if (!sources || !(PICTURE_NAME.test(name) || isPictureFile(name))) return;
  if (!filesOf(sources.inputs).some(isPictureFile)) return;
  const advice = 'Write the results to another file';
  if (isPictureFile(name)) throw cannotWrite(name, `it is a picture, which would be lost. ${advice}`);
  throw cannotWrite(name, `that is a picture's name, and the results are no picture. ${advice}`);
}
