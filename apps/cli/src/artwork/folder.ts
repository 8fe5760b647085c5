// Putting pictures and their manifest in a folder, without harming anything else in it.
import * as fs from 'node:fs';
import { dirname, sep } from 'node:path';
import { refuseIfInput, type Sources } from '../output/destination';
import { badUsage, cannotWrite, whileWriting } from '../status';
import { writeTogether, type WholeFile } from '../output/whole-file';
import { clashing, listOfFiles } from './clashes';
import type { ArtworkFlags } from './flags';
import { formatManifest, parseManifest, type Row } from './manifest';
import { hasValidChecksum, withChecksum } from './checksum';

/** A puzzle's row of the manifest, and its pictures by the names of their files. */
export interface Artwork {
  row: Row;
  pictures: Record<string, () => Buffer>;
}

/** What became of the puzzles that the folder held before. */
export interface Earlier {
  kept: number;
  /** The files that now show another puzzle. */
  replaced: string[];
  /** The files that were left, and show another puzzle than this run's of the same date or number. */
  outdated: string[];
}

const MANIFEST = 'manifest.csv';
/** The command writes no file this large, so a larger one is someone else's and is not read. */
const MOST_BYTES = 100_000_000;

/** `join` would cancel a ".." against the name before it, which is wrong if that name is a link. */
function pathIn(folder: string, name: string): string {
  return folder.endsWith(sep) ? folder + name : folder + sep + name;
}

function inTheWay(path: string, reason: string): Error {
  return cannotWrite(path, `${reason}. Move it away, or choose another folder`);
}

/** The contents of the plain file at `path`, if anything is there. */
function contentsOf(path: string): Buffer | undefined {
  const stats = fs.lstatSync(path, { throwIfNoEntry: false });
  if (stats === undefined) return undefined;
  if (stats.isSymbolicLink()) throw inTheWay(path, 'it is a symbolic link');
  if (!stats.isFile())
    throw inTheWay(path, stats.isDirectory() ? 'it is a folder' : 'it is not a plain file');
  return stats.size > MOST_BYTES ? Buffer.alloc(0) : fs.readFileSync(path);
}

function notOurs(path: string): Error {
  return inTheWay(path, 'this command did not write it, or it has been changed since');
}

function rowsIn(manifest: string): Row[] {
  const contents = contentsOf(manifest);
  const rows = contents ? parseManifest(contents) : [];
  if (rows === null) throw notOurs(manifest);
  return rows;
}

/** Refuses a folder that cannot take artwork, before any work is done for it. It need not exist yet. */
export function checkFolder(folder: string, sources?: Sources): Promise<void> {
  return whileWriting(folder, () => {
    let nearest = folder;
    while (!fs.statSync(nearest, { throwIfNoEntry: false })) nearest = dirname(nearest);
    if (!fs.statSync(nearest).isDirectory()) throw cannotWrite(folder, 'it is a file, not a folder');
    fs.accessSync(nearest, fs.constants.W_OK | fs.constants.X_OK);
    if (sources) refuseIfInput({ kind: 'file', path: pathIn(folder, MANIFEST) }, sources);
    rowsIn(pathIn(folder, MANIFEST));
  });
}

/** Refuses to give a date another puzzle than the folder has for it, since that one may have gone to press. */
function refuseChangedDates(
  artworks: readonly Artwork[],
  listed: readonly Row[],
  { outputDir: folder, format }: Pick<ArtworkFlags, 'outputDir' | 'format'>,
): void {
  const codes = new Map(listed.map(({ file, code }) => [file, code]));
  const changing = artworks.filter(({ row }) => row.date && codes.get(row.file) !== row.code);
  // If the manifest has no row for a picture, only its bytes can show that it is the same puzzle.
  const unlisted = changing.filter(
    ({ row: { file }, pictures }) =>
      !codes.has(file) &&
      contentsOf(pathIn(folder, file))?.equals(withChecksum(pictures[file](), format)) === false,
  );
  const files = [
    ...clashing(
      listed,
      changing.map(({ row }) => row),
    ),
    ...unlisted.map(({ row }) => row),
  ].map(({ file }) => file);
  if (files.length === 0) return;
  throw badUsage(
    `Nothing was written: an earlier run gave these dates other artwork in ${folder} (${listOfFiles(files)}). Check the series and options, choose another folder, or add --replace.`,
  );
}

/** Writes all the artwork or none. The manifest keeps the rows of earlier runs whose pictures are still there. */
export function fillFolder(
  artworks: readonly Artwork[],
  { outputDir: folder, format, replace }: ArtworkFlags,
): Promise<Earlier> {
  return whileWriting(folder, async () => {
    const manifest = pathIn(folder, MANIFEST);
    // A generator, so that each picture is in memory only while it is written.
    function* contentsFor(picture: () => Buffer): Generator<Buffer> {
      yield withChecksum(picture(), format);
    }
    const pictures = artworks.flatMap(({ pictures }) =>
      Object.entries(pictures).map(([name, picture]): WholeFile => [
        pathIn(folder, name),
        contentsFor(picture),
      ]),
    );
    const listed = rowsIn(manifest);
    function checkOwnership(): void {
      for (const [path] of pictures) {
        const old = contentsOf(path);
        if (old && !hasValidChecksum(old, format)) throw notOurs(path);
      }
      if (formatManifest(rowsIn(manifest)) !== formatManifest(listed))
        throw cannotWrite(manifest, 'another run has just changed it. Run this one again');
    }
    checkOwnership();
    if (!replace) refuseChangedDates(artworks, listed, { outputDir: folder, format });

    const codes = new Map(artworks.map(({ row }) => [row.file, row.code]));
    const earlier = listed.filter(({ file }) => fs.existsSync(pathIn(folder, file)));
    const kept = earlier.filter(({ file }) => !codes.has(file));
    const staysTrue = earlier.filter(({ file, code }) => (codes.get(file) ?? code) === code);
    // The rows of puzzles that are replaced go first, so that the manifest is true at every moment.
    const interim: WholeFile[] =
      staysTrue.length < listed.length ? [[manifest, [formatManifest(staysTrue)]]] : [];
    const rows = [...kept, ...artworks.map(({ row }) => row)];
    fs.mkdirSync(folder, { recursive: true });
    await writeTogether([...interim, ...pictures, [manifest, [formatManifest(rows)]]], checkOwnership);
    const differing = clashing(
      earlier,
      artworks.map(({ row }) => row),
    ).map(({ file }) => file);
    return {
      kept: kept.length,
      replaced: differing.filter((file) => codes.has(file)),
      outdated: differing.filter((file) => !codes.has(file)),
    };
  });
}
