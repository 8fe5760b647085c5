import type { OwnMessages } from '../messages';

export const messages: OwnMessages = {
  title: 'Binairo und Tectonic zum Ausdrucken: kostenlose PDFs',
  heading: 'Rätsel zum Ausdrucken',
  description: 'Ein PDF mit bis zu 50 neuen Rätseln, jedes geprüft und eindeutig lösbar.',
  kind: 'Was entstehen soll',
  pack: 'Rätselblätter',
  book: 'Buch',
  bookDescription: 'Ein Taschenbuch mit bis zu 300 Rätseln, fertig für Print-on-Demand.',
  noBookForm:
    'Das Formular für ein Buch konnte nicht geladen werden. Prüfen Sie die Verbindung und laden Sie die Seite neu.',

  risesTo: 'Steigend bis',
  noRise: 'Konstant',
  withSigns: 'Binairo mit Zeichen',
  count: 'Anzahl',
  perPage: 'Pro Seite',
  packTitle: 'Titel',
  paper: 'Papier',
  letter: 'US Letter',
  solutions: 'Lösungen am Ende',
  qrCodes: 'QR-Codes zum Online-Spielen',
  puzzleNumbers: 'Kennnummer an jedem Rätsel',
  smallCells: (millimetres) => `Die Felder wären nur ${millimetres} mm breit, zu klein zum Ausfüllen.`,
  fewerToPage: (perPage) => `Mit ${perPage} pro Seite sind sie groß genug.`,
  smallerSize: 'Wählen Sie ein kleineres Gitter.',
  unprintable: (character) =>
    `„${character}“ lässt sich nicht drucken. Möglich sind lateinische, griechische und kyrillische Buchstaben sowie gängige Symbole.`,

  download: 'PDF speichern',
  shuffle: 'Andere Rätsel',
  cancel: 'Abbrechen',
  progress: 'Fortschritt',
  stages: { generating: 'Rätsel werden erstellt …', drawing: 'Seiten werden gesetzt …' },
  outcomes: {
    ready: 'Ihr PDF ist fertig. Sie finden es bei Ihren Downloads.',
    exhausted:
      'In dieser Größe gibt es zu wenige oder keine Rätsel dieser Stufe. Wählen Sie eine andere Größe oder Stufe oder weniger Rätsel.',
    refused: 'Im Formular ist noch etwas zu ändern.',
    cancelled: 'Abgebrochen.',
    failed:
      'Das PDF konnte nicht erstellt werden. Prüfen Sie die Verbindung und versuchen Sie es noch einmal.',
  },

  preview: 'Vorschau',
  noPreview:
    'Die Vorschau konnte nicht erstellt werden. Ändern Sie eine Einstellung oder laden Sie die Seite neu.',
  page: (page, pages) => `Seite ${page} von ${pages}`,
  previousPage: 'Vorige Seite',
  nextPage: 'Nächste Seite',
};
