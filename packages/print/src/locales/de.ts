import type { Messages } from '../messages';

export const messages: Messages = {
  takuzu: {
    name: 'Binairo',
    fill: (disc, ring) => `In jedes Feld gehört ${disc} oder ${ring}.`,
    triples: 'In keiner Zeile oder Spalte stehen drei gleiche Zeichen direkt nebeneinander.',
    balance: 'Jede Zeile und jede Spalte enthält beide Zeichen gleich oft.',
    oddLines: 'Bei ungerader Länge kommt eines der Zeichen einmal mehr vor.',
    extraDisc: (disc, ring) => `Bei ungerader Länge kommt ${disc} einmal mehr vor als ${ring}.`,
    extraDiscOnly: (disc, ring) => `Jede Zeile und jede Spalte enthält ${disc} einmal mehr als ${ring}.`,
    extraDiscRemark: (disc, ring) => `Je Reihe einmal mehr ${disc} als ${ring}`,
    distinctLines: 'Keine zwei Zeilen und keine zwei Spalten sind gleich.',
    linesMayRepeat: 'Gleiche Zeilen und Spalten erlaubt',
    exceptions: 'Ein Vermerk unter einem Rätsel geht diesen Regeln vor.',
  },
  withSigns: {
    name: 'Binairo mit Zeichen',
    signs: 'Steht = zwischen zwei Feldern, enthalten sie das gleiche Symbol, bei × verschiedene.',
    triples: 'In keiner Zeile oder Spalte stehen drei gleiche Symbole direkt nebeneinander.',
    balance: 'Jede Zeile und jede Spalte enthält beide Symbole gleich oft.',
    oddLines: 'Bei ungerader Länge kommt eines der Symbole einmal mehr vor.',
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
