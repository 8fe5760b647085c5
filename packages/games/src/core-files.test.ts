import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';

/** Outside `techniques/`, the files that only one core has, for a technique or a form that only its game has. */
const OWN_FILES = {
  takuzu: [
    'formats/margins.ts',
    'formats/misreadings.ts',
    'formats/plain.ts',
    'formats/signs/drawn.ts',
    'formats/signs/fillers.ts',
    'formats/signs/listed.ts',
    'formats/signs/marks.ts',
    'formats/signs/place.ts',
    'formats/signs/rows.ts',
    'formats/signs/sheet.ts',
    'formats/symbols.ts',
    'formats/unruly.ts',
    'generate/clues.ts',
    'generate/limits.ts',
    'signs.ts',
    'steps/lines.ts',
    'steps/unfinishable.ts',
  ],
  suguru: [
    'formats/blocks.ts',
    'formats/borders.ts',
    'formats/puzzlink.ts',
    'formats/pzpr.ts',
    'formats/rows.ts',
    'formats/seismic.ts',
    'formats/tables.ts',
    // Completing and growing regions, which Takuzu does not have.
    'generate/drawn/activity.ts',
    'generate/drawn/clash.ts',
    'generate/drawn/clause-search.ts',
    'generate/drawn/error.ts',
    'generate/drawn/filler.ts',
    'generate/drawn/fillings.ts',
    'generate/drawn/generate.ts',
    'generate/drawn/read.ts',
    'generate/drawn/search.ts',
    'generate/grown.ts',
    'generate/layout.ts',
    'generate/region.ts',
    'generate/request.ts',
    // Striking candidates, which Takuzu does not have either.
    'steps/eliminations.ts',
    'steps/notes.ts',
    'steps/premises.ts',
    'steps/useful.ts',
  ],
};

function sourceFiles(game: string): string[] {
  const files = readdirSync(new URL(`../../${game}-core/src`, import.meta.url), { recursive: true });
  return files
    .map((file) => String(file).replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.ts') && !file.endsWith('.test.ts'))
    .sort();
}

test.each([
  ['takuzu', 'suguru'],
  ['suguru', 'takuzu'],
] as const)(
  'every file of the %s core has a namesake in the %s core, or is listed as its own',
  (game, other) => {
    const others = sourceFiles(other);
    const own = sourceFiles(game).filter((file) => !others.includes(file) && !file.startsWith('techniques/'));
    expect(own).toEqual(OWN_FILES[game]);
  },
);
