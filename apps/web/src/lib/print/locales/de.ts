import type { PrintMessages } from '../messages';

export const messages: PrintMessages = {
  title: 'Binairo und Tectonic zum Ausdrucken: kostenlose PDFs',
  heading: 'Rätsel zum Ausdrucken',
  description: 'Ein PDF mit bis zu 50 neuen Rätseln, jedes geprüft und eindeutig lösbar.',

  game: 'Rätselart',
  stars: (stars) => (stars === 1 ? '1 Stern' : `${stars} Sterne`),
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
  unprintable: (character, codePoint) =>
    `„${character}“ (${codePoint}) lässt sich nicht drucken. Im Titel sind lateinische, griechische und kyrillische Buchstaben sowie gängige Symbole möglich.`,

  download: 'PDF speichern',
  shuffle: 'Andere Rätsel',
  cancel: 'Abbrechen',
  progress: 'Fortschritt',
  stages: { generating: 'Rätsel werden erstellt …', drawing: 'Seiten werden gesetzt …' },
  outcomes: {
    ready: 'Ihr PDF ist fertig. Sie finden es bei Ihren Downloads.',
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
