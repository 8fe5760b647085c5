import { GlobalFonts } from '@napi-rs/canvas';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * The families that the network learns from, by their names under `@fontsource` on npm. All are under the
 * SIL Open Font License 1.1, but for Roboto Slab (Apache License 2.0), Ubuntu (Ubuntu Font Licence 1.0) and
 * DejaVu (the Bitstream Vera licence).
 *
 * Never add Lato, PT Serif, Libre Franklin, Oswald, Merriweather, Nunito, IBM Plex, Arvo, Inter or Carlito,
 * or a family derived from one: the tests use them as typefaces that the reader has not seen.
 */
const FAMILIES = {
  grotesque: 'arimo roboto archivo work-sans chivo barlow dm-sans space-grotesk manrope rubik overpass karla',
  humanist:
    'open-sans source-sans-3 fira-sans pt-sans dejavu-sans ubuntu alegreya-sans atkinson-hyperlegible titillium-web cabin',
  geometric: 'montserrat poppins jost raleway league-spartan josefin-sans questrial lexend outfit',
  condensed:
    'roboto-condensed barlow-condensed bebas-neue league-gothic pt-sans-narrow yanone-kaffeesatz antonio saira-extra-condensed archivo-narrow',
  slab: 'roboto-slab zilla-slab rokkitt aleo besley bitter',
  oldStyle:
    'tinos eb-garamond crimson-text libre-baskerville source-serif-4 libre-caslon-text caladea gelasio vollkorn spectral lora',
  modern: 'bodoni-moda old-standard-tt playfair-display dm-serif-text prata',
  mono: 'courier-prime cousine roboto-mono source-code-pro dejavu-mono jetbrains-mono inconsolata',
  rounded: 'quicksand dosis comfortaa fredoka comic-neue varela-round',
};
const VERSION = '5.3.0';
const OTHER_VERSIONS: Record<string, string> = { 'source-serif-4': '5.3.1' };
/** From light to black, and two italics. */
const WANTED_FILE = /-latin-([3-9]00-normal|[47]00-italic)\.woff2$/;

export interface Family {
  /** The last of each kind is not learnt from. It shows how sure the network may be of a typeface that is new to it. */
  heldOut: boolean;
  /** The names under which its fonts are registered. */
  upright: string[];
  italic: string[];
}

/** Fetches the families into a temporary folder, unless an earlier run has, and registers their fonts. */
export function loadFamilies(): Family[] {
  const folder = join(tmpdir(), 'puzzles-scan-fonts');
  mkdirSync(folder, { recursive: true });
  return Object.values(FAMILIES).flatMap((list) =>
    list.split(' ').map((name, index, names) => {
      const version = OTHER_VERSIONS[name] ?? VERSION;
      const archive = `fontsource-${name}-${version}.tgz`;
      const run = (command: string, ...rest: string[]): unknown =>
        execFileSync(command, rest, { cwd: folder });
      if (!existsSync(join(folder, archive)))
        run('npm', 'pack', '--silent', `@fontsource/${name}@${version}`);
      const unpacked = join(folder, `${name}-${version}`);
      if (!existsSync(unpacked)) {
        mkdirSync(unpacked);
        run('tar', '-xzf', archive, '-C', unpacked);
      }
      const files = join(unpacked, 'package', 'files');
      const fonts = readdirSync(files)
        .filter((file) => WANTED_FILE.test(file))
        .sort()
        .map((file) => {
          const font = file.replace('.woff2', '');
          if (!GlobalFonts.registerFromPath(join(files, file), font)) throw new Error(`Cannot load ${file}.`);
          return font;
        });
      return {
        heldOut: index === names.length - 1,
        upright: fonts.filter((font) => font.endsWith('normal')),
        italic: fonts.filter((font) => font.endsWith('italic')),
      };
    }),
  );
}
