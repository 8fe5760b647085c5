// PNG and JPEG files put together from their parts, so that a test can make any kind, and any damage.
import encode, { init } from '@jsquash/jpeg/encode.js';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { crc32, deflateSync } from 'node:zlib';
import type { Picture } from '../picture';

export const bytes = (...parts: (string | ArrayLike<number>)[]): Buffer =>
  Buffer.concat(
    parts.map((part) => (typeof part === 'string' ? Buffer.from(part, 'latin1') : Buffer.from(part))),
  );

/** A number in `length` bytes, the highest first. */
export const big = (value: number, length: number): number[] =>
  Array.from({ length }, (_, index) => (value >>> (8 * (length - 1 - index))) & 255);
export const little = (value: number, length: number): number[] => big(value, length).reverse();

export function chunk(type: string, body: ArrayLike<number> = []): Buffer {
  return bytes(big(body.length, 4), type, body, big(crc32(bytes(type, body)), 4));
}

export const pngOf = (...chunks: Buffer[]): Buffer => bytes('\x89PNG\r\n\x1a\n', ...chunks, chunk('IEND'));

export function pngHeader(width: number, height: number, depth = 8, colourType = 0, interlace = 0): Buffer {
  return chunk('IHDR', [...big(width, 4), ...big(height, 4), depth, colourType, 0, 0, interlace]);
}

/** The first column and row of each of Adam7's passes, and the steps across and down. */
const PASSES = ['0088', '4088', '0448', '2044', '0224', '1022', '0112'];

/** The data chunk of pixels that are each a list of samples. */
export function pngData(pixels: number[][][], depth = 8, interlace = 0): Buffer {
  const rows = (interlace ? PASSES : ['0011']).flatMap((pass) => {
    const [left, top, across, down] = [...pass].map(Number);
    return pixels
      .filter((_, y) => y % down === top)
      .map((row) => row.filter((_, x) => x % across === left).flat())
      .filter((samples) => samples.length > 0);
  });
  const packed = rows.map((samples) => {
    const bits = samples.map((sample) => sample.toString(2).padStart(depth, '0')).join('');
    return [0, ...(bits.match(/.{1,8}/g) ?? []).map((byte) => parseInt(byte.padEnd(8, '0'), 2))];
  });
  return chunk('IDAT', deflateSync(bytes(...packed)));
}

export function exifOf(orientation: number, order: 'II' | 'MM' = 'MM'): Buffer {
  const number = order === 'II' ? little : big;
  const entry = (tag: number, value: number): number[] => [
    ...number(tag, 2),
    ...number(3, 2),
    ...number(1, 4),
    ...number(value, 2),
    0,
    0,
  ];
  return bytes(
    order,
    number(42, 2),
    number(8, 4),
    number(2, 2),
    entry(0x100, 7),
    entry(0x112, orientation),
    big(0, 4),
  );
}

export function segment(marker: number, ...body: (string | ArrayLike<number>)[]): Buffer {
  return bytes([0xff, marker], big(bytes(...body).length + 2, 2), ...body);
}

/** A JPEG with more segments at its start. */
export const withSegments = (jpeg: Buffer, ...segments: Buffer[]): Buffer =>
  bytes(jpeg.subarray(0, 2), ...segments, jpeg.subarray(2));

let encoderLoaded: Promise<void> | undefined;

export async function jpegOf(picture: Picture, { progressive = false, grey = false } = {}): Promise<Buffer> {
  const wasm = createRequire(import.meta.url).resolve('@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm');
  await (encoderLoaded ??= init(new WebAssembly.Module(readFileSync(wasm))));
  const options = { quality: 95, progressive, baseline: !progressive, color_space: grey ? 1 : 3 };
  return Buffer.from(await encode(picture as ImageData, options));
}
