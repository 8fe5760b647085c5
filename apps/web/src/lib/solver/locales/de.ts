import { grammarOf } from '@puzzles/grid/internal';
import type { SolverMessages } from '../messages';

const { plural } = grammarOf('de');

export const messages: SolverMessages = {
  title: 'Binairo und Tectonic lösen, Schritt für Schritt',
  description:
    'Geben Sie ein beliebiges Binairo (Takuzu) oder Tectonic (Suguru) ein. Sie erfahren, ob es eindeutig lösbar ist, wie schwer es ist und warum jeder Schritt stimmt.',
  heading: 'Löser',
  lead: 'Sie kommen nicht weiter? Übertragen Sie das Rätsel, und jeder Schritt wird erklärt.',

  game: 'Rätselart',
  columns: 'Spalten',
  rows: 'Zeilen',
  distinctLines: 'Keine gleichen Reihen',
  pen: 'Gebiet zeichnen',
  penDown:
    'Ein Gebiet wird gezeichnet. Fügen Sie Felder mit den Pfeiltasten oder durch Antippen hinzu, und schließen Sie mit der Eingabetaste ab.',
  clear: 'Leeren',
  help: {
    takuzu: {
      pointer:
        'Tippen Sie ein Feld ein- oder zweimal an, um einen Stein zu setzen. Tragen Sie nur die Vorgaben ein.',
      keys: 'Oder schreiben Sie die Zeilen fortlaufend: 1 und 0 oder X und O, mit der Leertaste für ein leeres Feld.',
    },
    suguru: {
      pointer:
        'Ziehen Sie über die Felder jedes Gebiets, oder wählen Sie „Gebiet zeichnen“ und tippen Sie sie an. Zum Korrigieren zeichnen Sie das Gebiet neu. Tippen Sie dann ein Feld an und wählen Sie seine Zahl.',
      keys: 'Mit der Tastatur: Die Eingabetaste beginnt und beendet ein Gebiet, die Pfeiltasten fügen Felder hinzu. Schreiben Sie die Zahlen fortlaufend, mit der Leertaste für ein leeres Feld.',
    },
  },

  paste: {
    open: 'Einfügen oder öffnen',
    title: 'Rätsel einfügen oder öffnen',
    label:
      'Ein Gitter als Text oder aus einer Tabelle, ein Link oder Code dieser Seite, eine puzz.link-Adresse, eine Unruly- oder Seismic-ID oder JSON',
    read: 'Rätsel einlesen',
    file: 'Datei öffnen',
    lookAt: (line) => `Sehen Sie sich Zeile ${line} an.`,
    howToClarify:
      'Schreiben Sie einen Punkt in jedes leere Feld, die Größe (etwa „6 6“) in eine Zeile über dem Gitter und das Wort „regions“ über etwaige Gebiete.',
    which: 'Dieser Text lässt sich auf mehrere Arten lesen. Welches ist Ihr Rätsel?',
    reading: (number) => `Lesart ${number} wählen`,
    notText:
      'Das ist keine Textdatei. Speichern Sie eine Tabelle zuerst als CSV; ein Foto oder PDF übertragen Sie ins Gitter.',
    failed: 'Das Rätsel konnte gerade nicht gelesen werden. Bitte versuchen Sie es noch einmal.',
  },

  solve: 'Lösen',
  cancel: 'Abbrechen',
  working: 'Wird berechnet …',
  failures: {
    cancelled: 'Abgebrochen.',
    failed: 'Der Löser konnte nicht starten. Prüfen Sie die Verbindung und versuchen Sie es noch einmal.',
    damagedLink: 'Dieser Link ist unvollständig oder fehlerhaft, daher ließ sich sein Rätsel nicht öffnen.',
  },

  oneSolution: 'Eindeutig lösbar',
  deducedShown: 'Das Gitter zeigt auch, was aus den Vorgaben folgt.',
  repaired: 'Übernommen:',
  showOther: 'Andere Lösung zeigen',

  edit: 'Ändern',
  steps: 'Schritte',
  start: 'Anfang',
  back: 'Zurück',
  next: 'Weiter',
  solution: 'Lösung',
  stepOf: (step, steps) => `Schritt ${step} von ${steps}`,
  reasoned: (steps) =>
    steps === 0
      ? 'Das Gitter ist schon voll.'
      : `Reine Logik löst es in ${steps} ${plural(steps, 'Schritt', 'Schritten')}. Gehen Sie Schritt für Schritt vor, bis Sie allein weiterkommen.`,
  beyond:
    'Dieses Rätsel verlangt mehr als die Techniken dieser Seite. Folgen Sie ihnen, so weit sie reichen, oder springen Sie gleich zur Lösung.',
  stuck: {
    title: 'Jenseits unserer Techniken',
    text: 'Keine unserer Techniken findet hier einen Schritt. Gehen Sie weiter, um die Lösung trotzdem zu sehen.',
  },
  finished: 'Alle Felder sind gefüllt, ganz ohne Raten.',
  searched: 'Der Rest wurde durch Ausprobieren aller Möglichkeiten gefunden. Keine andere passt.',
  play: 'Dieses Rätsel spielen',
  saveAs: (format) => `${format} speichern`,
};
