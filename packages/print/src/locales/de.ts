import type { Messages } from '../messages';

export const messages: Messages = {
  takuzu: {
    name: 'Binairo',
    fill: (disc, ring) => `In jedes Feld gehört ${disc} oder ${ring}.`,
    triples: 'In keiner Zeile oder Spalte stehen drei gleiche Zeichen direkt nebeneinander.',
    balance: 'Jede Zeile und jede Spalte enthält beide Zeichen gleich oft.',
    oddLines: 'Bei ungerader Länge kommt eines der Zeichen einmal mehr vor.',
    distinctLines: 'Keine zwei Zeilen und keine zwei Spalten sind gleich.',
    linesMayRepeat: 'Gleiche Zeilen und Spalten erlaubt',
  },
  suguru: {
    name: 'Tectonic',
    regions:
      'Jedes umrandete Gebiet enthält die Ziffern von 1 bis zur Zahl seiner Felder je einmal: In ein Gebiet aus drei Feldern gehören 1, 2 und 3.',
    touching: 'Gleiche Ziffern berühren sich nie, auch nicht über Eck.',
  },
  levels: { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer', expert: 'Experte' },
  master: 'Meister',
  number: (number) => `Nr. ${number}`,
  solution: 'Lösung',
  solutions: 'Lösungen',
  playOnline: 'Online spielen',
};
