import { grammarOf } from '@puzzles/grid/internal';
import type { messages as english } from './en';

const { and, or } = grammarOf('de');

export const messages: typeof english = {
  titles: {
    right: 'Richtig',
    shown: 'Die Lösung',
    empty: 'Sie sind am Zug',
    wrong: 'Nicht ganz',
    'other-technique': 'Stimmt, aber aus einem anderen Grund',
    unproven: 'Nicht bewiesen',
  },
  placeFirst: 'Füllen Sie zuerst mindestens ein Feld aus.',
  eliminateFirst: 'Streichen Sie zuerst mindestens einen Kandidaten.',
  wrongEntry: (cell) => `Ihr Eintrag in ${cell} ist falsch.`,
  stillPossible: (cell, digit) =>
    `Das Gitter lässt sich mit einer ${digit} in ${cell} noch lösen, also muss dieser Kandidat bleiben.`,
  otherTechnique: (cell, technique) => `Ihr Zug in ${cell} folgt aus einer anderen Technik, „${technique}“.`,
  unproven: (cell, technique) =>
    `Die Technik „${technique}“ legt ${cell} hier nicht fest. Leeren Sie das Feld und suchen Sie weiter.`,
  unprovenElimination: (cell, digit, technique) =>
    `Die Technik „${technique}“ schließt die ${digit} in ${cell} hier nicht aus. Nehmen Sie das zurück und suchen Sie weiter.`,
  otherDigits: (cell, digits) => `${cell} hat noch die Kandidaten ${and(digits)}.`,
  otherPlaces: (cell, digit, places) =>
    `Außer in ${cell} passt die ${digit} des Gebiets noch in ${and(places)}.`,
  subsetDigit: (digit, places) =>
    `Die ${digit} muss in ${or(places)} stehen. Wo genau, sagt diese Technik nicht.`,
  untouchedPlaces: (cell, digit, places) =>
    `Die ${digit} des Nachbargebiets kann in ${or(places)} stehen, wo sie ${cell} nicht berührt.`,
};
