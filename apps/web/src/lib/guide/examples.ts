import type { GameName } from '@puzzles/grid';

/** For each technique, a written diagram in which it is the simplest step. */
export const EXAMPLES: Readonly<Record<GameName, Record<string, string>>> = {
  takuzu: {
    pair: 'T12RTKfTm2DjYDVG5s',
    gap: 'T131UnqroXMASv5k9g',
    count: 'T1NMuVW9ogeATdHA4',
    'last-of-kind': 'T1iLQRVKH4TKKvtCC84lbXFJ',
    'twin-lines': 'T1AvH4rewX9QCZI0GACxz1w8DW',
    'two-of-kind': 'T1BkWqLeMHvQtavndfvEFfF2yHgeqxlc5t',
    'line-analysis': 'T1YE9vdE162tGNXrUMRpY7UC',
    'what-if': 'T1328wt325wFHTbEi2',
  },
  suguru: {
    'hidden-single': 'S1kOxFRALotcdCjN8FGtGETH',
    'naked-single': 'S19ABrsplejtJmt1VF9A5Iwg',
    pointing: 'S1Exo4l32Fulf1hmeQPUimos1',
    'naked-pair': 'S1LUT77BKvInPSkOryI1WzaeyUTpn',
    'hidden-pair': 'S1AATsBw0jhE07mXME86OoIxlsxu',
    'naked-triple': 'S12FLrbucv1SB8l5YDMrqdIq97ZCAB13B5JE',
    'hidden-triple': 'S18GmXYaFINHzcMcnGUxb1TQRsRZtilpFy0',
    'touching-pair': 'S122SICaJzFYaemlxDSXaKwRKW6cOfd',
    'touching-triple': 'S18bivTb2K1w0dLcULgll2b90dnvTosc',
    'what-if': 'S11NDhHnCIZwu8VoZRtVU9yz',
  },
};
