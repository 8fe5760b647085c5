import { grammarOf } from '@puzzles/grid/internal';
import type { messages as english } from './en';

const { and, or, plural } = grammarOf('es');

export const messages: typeof english = {
  titles: {
    right: 'Correcto',
    shown: 'La respuesta',
    empty: 'Te toca',
    wrong: 'No es así',
    'other-technique': 'Cierto, pero por otro motivo',
    unproven: 'Sin demostrar',
  },
  placeFirst: 'Rellena antes al menos una casilla.',
  eliminateFirst: 'Tacha antes al menos un candidato.',
  wrongEntry: (cell) => `Tu jugada en ${cell} es incorrecta.`,
  stillPossible: (cell, digit) =>
    `La cuadrícula aún se puede completar con un ${digit} en ${cell}, así que ese candidato debe quedarse.`,
  otherTechnique: (cell, technique) => `Tu jugada en ${cell} se deduce con otra técnica, «${technique}».`,
  unproven: (cell, technique) =>
    `Aquí la técnica «${technique}» no decide ${cell}. Borra esa casilla y vuelve a mirar.`,
  unprovenElimination: (cell, digit, technique) =>
    `Aquí la técnica «${technique}» no descarta el ${digit} de ${cell}. Vuelve a ponerlo y mira otra vez.`,
  otherDigits: (cell, digits) => `${cell} aún tiene los candidatos ${and(digits)}.`,
  otherPlaces: (cell, digit, places) =>
    `Además de en ${cell}, el ${digit} de la región aún cabe en ${and(places)}.`,
  subsetDigit: (digit, places) =>
    `El ${digit} tiene que ir en ${or(places)}, y esta técnica no dice en cuál.`,
  untouchedPlaces: (cell, digit, places) =>
    `El ${digit} de la región vecina puede ir en ${or(places)}, que no ${plural(places, 'toca', 'tocan')} ${cell}.`,
};
