export const messages = {
  game: 'Game',
  stars: (stars: number): string => (stars === 1 ? '1 star' : `${stars} stars`),
  usual: 'Default',
  other: 'Other…',
  columns: 'Columns',
  rows: 'Rows',
  symmetry: 'Symmetry',
  symmetries: { none: 'None', rotate: 'Half turn', mirror: 'Mirrored' },
  moreOptions: 'More options',
};
