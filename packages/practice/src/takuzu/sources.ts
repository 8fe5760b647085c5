import { generate, type Technique } from '@puzzles/games';
import { searchSolvingPath, type PositionSource, type TechniqueSources } from '../search';

const TECHNIQUES: Record<Technique<'takuzu'>, PositionSource> = {
  pair: { size: 6, level: 'easy', example: 'T12RTKfTm2DjYDVG5s' },
  gap: { size: 6, level: 'easy', example: 'T131UnqroXMASv5k9g' },
  count: { size: 6, level: 'easy', example: 'T1NMuVW9ogeATdHA4' },
  'last-of-kind': { size: 8, level: 'medium', example: 'T1iLQRVKH4TKKvtCC84lbXFJ' },
  'twin-lines': { size: 8, level: 'hard', example: 'T1AvH4rewX9QCZI0GACxz1w8DW' },
  'two-of-kind': { size: 10, level: 'hard', example: 'T1BkWqLeMHvQtavndfvEFfF2yHgeqxlc5t' },
  'line-analysis': { size: 8, level: 'expert', example: 'T1YE9vdE162tGNXrUMRpY7UC' },
  'what-if': { size: 6, level: 'expert', example: 'T1328wt325wFHTbEi2' },
};

export const takuzuSources: TechniqueSources<'takuzu'> = {
  techniques: TECHNIQUES,
  search(technique, random) {
    const { size, level } = TECHNIQUES[technique];
    const { puzzle } = generate({ game: 'takuzu', size, level, seed: random.bits() });
    return searchSolvingPath(puzzle, technique, random);
  },
};
