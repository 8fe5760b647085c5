import type { FormMessages } from '../messages';

export const messages: FormMessages = {
  game: 'Jeu',
  stars: (stars) => (stars === 1 ? '1 étoile' : `${stars} étoiles`),
  usual: 'Par défaut',
  other: 'Autre…',
  columns: 'Colonnes',
  rows: 'Lignes',
  symmetry: 'Symétrie',
  symmetries: { none: 'Aucune', rotate: 'Demi-tour', mirror: 'En miroir' },
  moreOptions: 'Plus d’options',
};
