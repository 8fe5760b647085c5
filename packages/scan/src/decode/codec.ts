import { PuzzleError } from '@puzzles/grid';
import type { Picture } from '../picture';
import { damaged } from './refusals';

/** A picture whose data an `ImageData` can take. */
export type Decoded = Picture & { data: Uint8ClampedArray };

/** A library's decoder. */
export interface Codec {
  /** Its WebAssembly, in Base64. */
  wasm: string;
  /** Makes an instance. `onMessage` hears what it would write to the console, and may throw to stop it. */
  instantiate: (
    compiled: WebAssembly.Module,
    onMessage?: (message: string) => void,
  ) => Promise<(bytes: Uint8Array) => Decoded>;
}

const compiledCodecs = new Map<Codec, Promise<WebAssembly.Module>>();

function compile(codec: Codec): Promise<WebAssembly.Module> {
  const compiled =
    compiledCodecs.get(codec) ??
    WebAssembly.compile(Uint8Array.from(atob(codec.wasm), (character) => character.charCodeAt(0)));
  compiledCodecs.set(codec, compiled);
  return compiled;
}

/**
 * Decodes a file in an instance of its own. WebAssembly never gives memory back while its instance lives, and an
 * instance that has met a bad file is not fit for the next.
 */
export async function runCodec(
  codec: Codec,
  format: 'PNG' | 'JPEG',
  file: Uint8Array,
  onMessage?: (message: string) => void,
): Promise<Decoded> {
  const decode = await codec.instantiate(await compile(codec), onMessage);
  try {
    const { width, height, data } = decode(file);
    return { width, height, data };
  } catch (error) {
    throw error instanceof PuzzleError ? error : damaged(format, 'its pixels cannot be decoded');
  }
}
