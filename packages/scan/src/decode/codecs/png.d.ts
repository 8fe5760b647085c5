// The types of png.js, which scripts/embed-codecs.mjs writes.
import type { Codec } from '../codec';

export const wasm: Codec['wasm'];
export const instantiate: Codec['instantiate'];
