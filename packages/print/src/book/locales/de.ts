import type { BookMessages } from '../messages';

export const messages: BookMessages = {
  holds: (count) => (count === 1 ? 'Ein Rätsel mit Lösung' : `${count} Rätsel mit Lösungen`),
  contents: 'Inhalt',
  howToPlay: 'So geht’s',
  promise:
    'Jedes Rätsel in diesem Buch hat genau eine Lösung und lässt sich allein durch Nachdenken lösen. Raten müssen Sie nie.',
  stars:
    'Die Sterne zeigen, wie viel Arbeit ein Rätsel macht: von einem für die leichtesten bis sieben für die schwersten.',
  example: 'Ein Beispiel',
  exampleKey:
    'Die Spalten tragen Buchstaben, die Zeilen Nummern: B3 ist das zweite Feld der dritten Zeile. Grau zeigt, wohin Sie schauen, Ecken zeigen die Felder, auf die sich der Schritt stützt, und ein Quadrat, was er einträgt.',
  step: (number) => `Schritt ${number}`,
  start: 'Das Rätsel',
  finish: 'Machen Sie so weiter, bis alle Felder gefüllt sind.',
  chapter: (number) => `Kapitel ${number}`,
  puzzle: (number) => `Rätsel ${number}`,
  puzzles: (first, last) => `Rätsel ${first}–${last}`,
  solutionOn: (page) => `Lösung auf Seite\u00a0${page}`,
  typefaces: 'Gesetzt aus der Literata und der Inter.',
};
