import type { FormMessages } from '../messages';

export const messages: FormMessages = {
  game: 'Rätselart',
  stars: (stars) => (stars === 1 ? '1 Stern' : `${stars} Sterne`),
  usual: 'Standard',
  other: 'Andere …',
  columns: 'Spalten',
  rows: 'Zeilen',
  symmetry: 'Symmetrie',
  symmetries: { none: 'Keine', rotate: 'Gedreht', mirror: 'Gespiegelt' },
  moreOptions: 'Weitere Optionen',
};
