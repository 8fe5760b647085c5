import { grammarOf } from '@puzzles/grid/internal';
import type { messages as english } from './en';

const { and, or } = grammarOf('nl');

export const messages: typeof english = {
  titles: {
    right: 'Goed',
    shown: 'Het antwoord',
    empty: 'Jij bent aan zet',
    wrong: 'Niet helemaal',
    'other-technique': 'Klopt, maar om een andere reden',
    unproven: 'Niet bewezen',
  },
  placeFirst: 'Vul eerst minstens één vakje in.',
  eliminateFirst: 'Streep eerst minstens één kandidaat door.',
  wrongEntry: (cell) => `Je zet in ${cell} is fout.`,
  stillPossible: (cell, digit) =>
    `Het diagram is nog af te maken met een ${digit} in ${cell}, dus die kandidaat moet blijven staan.`,
  otherTechnique: (cell, technique) => `Je zet in ${cell} volgt uit een andere techniek, ‘${technique}’.`,
  unproven: (cell, technique) =>
    `De techniek ‘${technique}’ legt ${cell} hier niet vast. Maak dat vakje leeg en kijk nog eens.`,
  unprovenElimination: (cell, digit, technique) =>
    `De techniek ‘${technique}’ sluit de ${digit} in ${cell} hier niet uit. Zet hem terug en kijk nog eens.`,
  otherDigits: (cell, digits) => `${cell} heeft nog de kandidaten ${and(digits)}.`,
  otherPlaces: (cell, digit, places) =>
    `Behalve in ${cell} past de ${digit} van dit blok ook nog in ${and(places)}.`,
  subsetDigit: (digit, places) =>
    `De ${digit} moet in ${or(places)} komen; waar precies zegt deze techniek niet.`,
  untouchedPlaces: (cell, digit, places) =>
    `De ${digit} van het buurblok kan in ${or(places)} staan, waar hij ${cell} niet raakt.`,
};
