import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import type { Chance } from './chance';

/** The script that trains the reader must never see these, or the measured shares would flatter it. */
const TYPEFACES = [
  'lato',
  'pt-serif',
  'libre-franklin',
  'oswald',
  'merriweather',
  'nunito',
  'ibm-plex-mono',
  'arvo',
  'inter',
] as const;

/** Picks a typeface and a weight, and gives its family name for a canvas. No font of the system has such a name. */
export function pickFont(chance: Chance): string {
  const typeface = chance.pick(TYPEFACES);
  const weight = chance.pick([400, 400, 700]);
  const family = `simulated-${typeface}-${weight}`;
  if (!GlobalFonts.has(family)) register(typeface, weight, family);
  return family;
}

function register(typeface: string, weight: number, family: string): void {
  const file = `@fontsource/${typeface}/files/${typeface}-latin-${weight}-normal.woff2`;
  if (!GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), family)) {
    throw new Error(`${file} could not be loaded.`);
  }
}
