import type { FormMessages } from '../messages';

export const messages: FormMessages = {
  game: 'Soort',
  stars: (stars) => (stars === 1 ? '1 ster' : `${stars} sterren`),
  usual: 'Standaard',
  other: 'Anders…',
  columns: 'Kolommen',
  rows: 'Rijen',
  symmetry: 'Symmetrie',
  symmetries: { none: 'Geen', rotate: 'Halve draai', mirror: 'Gespiegeld' },
  moreOptions: 'Meer opties',
};
