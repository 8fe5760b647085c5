import { grammarOf } from '@puzzles/grid/internal';
import type { messages as english } from './en';

const { and, or, plural } = grammarOf('fr');

export const messages: typeof english = {
  titles: {
    right: 'Exact',
    shown: 'La réponse',
    empty: 'À vous de jouer',
    wrong: 'Pas tout à fait',
    'other-technique': 'Vrai, mais pour une autre raison',
    unproven: 'Cela reste à prouver',
  },
  placeFirst: 'Remplissez d’abord au moins une case.',
  eliminateFirst: 'Barrez d’abord au moins un candidat.',
  wrongEntry: (cell) => `Votre coup en ${cell} est faux.`,
  stillPossible: (cell, digit) =>
    `La grille peut encore être terminée avec un ${digit} en ${cell}\u00a0: ce candidat doit rester.`,
  otherTechnique: (cell, technique) =>
    `Votre coup en ${cell} découle d’une autre technique, «\u00a0${technique}\u00a0».`,
  unproven: (cell, technique) =>
    `Ici, la technique «\u00a0${technique}\u00a0» ne permet pas de trouver ${cell}. Videz cette case et cherchez encore.`,
  unprovenElimination: (cell, digit, technique) =>
    `Ici, la technique «\u00a0${technique}\u00a0» n’élimine pas le ${digit} en ${cell}. Rétablissez-le et cherchez encore.`,
  otherDigits: (cell, digits) => `${cell} a encore les candidats ${and(digits)}.`,
  otherPlaces: (cell, digit, places) =>
    `Outre ${cell}, le ${digit} de la zone peut encore aller en ${or(places)}.`,
  subsetDigit: (digit, places) =>
    `Le ${digit} doit aller en ${or(places)}, sans que cette technique dise où.`,
  untouchedPlaces: (cell, digit, places) =>
    `Le ${digit} de la zone voisine peut aller en ${or(places)}, qui ne ${plural(places, 'touche', 'touchent')} pas ${cell}.`,
};
