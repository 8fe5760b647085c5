import type { FormMessages } from '../messages';

export const messages: FormMessages = {
  game: 'Tipo de juego',
  stars: (stars) => (stars === 1 ? '1 estrella' : `${stars} estrellas`),
  usual: 'Por defecto',
  other: 'Otro…',
  columns: 'Columnas',
  rows: 'Filas',
  symmetry: 'Simetría',
  symmetries: { none: 'Ninguna', rotate: 'Media vuelta', mirror: 'En espejo' },
  moreOptions: 'Más opciones',
};
