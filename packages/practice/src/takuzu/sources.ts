import { generate } from '@puzzles/games';
import { searchSolvingPath, type PositionSource, type TechniqueSources } from '../search';
import type { PracticeTechnique } from '../techniques';

const SOURCES: Record<PracticeTechnique<'takuzu'>, PositionSource> = {
  pair: { size: 6, difficulty: { level: 'easy' }, example: 'T12RTKfTm2DjYDVG5s' },
  gap: { size: 6, difficulty: { level: 'easy' }, example: 'T131UnqroXMASv5k9g' },
  sign: { size: 6, difficulty: { level: 'easy' }, signs: true, example: 'T2HkTRFxRYxASXf5qF30Myu1pjr' },
  'equal-pair': {
    size: 6,
    difficulty: { level: 'easy' },
    signs: true,
    example: 'T21F9Mp2EZzk8MPkELCVARcDrc7',
  },
  count: { size: 6, difficulty: { level: 'easy' }, example: 'T1NMuVW9ogeATdHA4' },
  'last-of-kind': { size: 8, difficulty: { level: 'medium' }, example: 'T1iLQRVKH4TKKvtCC84lbXFJ' },
  'twin-lines': { size: 8, difficulty: { level: 'hard' }, example: 'T1AvH4rewX9QCZI0GACxz1w8DW' },
  'two-of-kind': { size: 10, difficulty: { level: 'hard' }, example: 'T1BkWqLeMHvQtavndfvEFfF2yHgeqxlc5t' },
  'line-analysis': { size: 8, difficulty: { level: 'expert' }, example: 'T1YE9vdE162tGNXrUMRpY7UC' },
  'what-if': { size: 6, difficulty: { level: 'expert' }, example: 'T1328wt325wFHTbEi2' },
  'deep-what-if': { size: 6, difficulty: { stars: 7 }, example: 'T13tnTyGj0YpkQco9GBChmDAD2D' },
};

export const takuzuSources: TechniqueSources<'takuzu'> = {
  techniques: SOURCES,
  search(technique, random) {
    const { size, difficulty, signs } = SOURCES[technique];
    const { puzzle } = generate({ game: 'takuzu', size, ...difficulty, signs, seed: random.bits() });
    return searchSolvingPath(puzzle, technique, random);
  },
};
