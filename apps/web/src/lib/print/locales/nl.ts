import type { OwnMessages } from '../messages';

export const messages: OwnMessages = {
  title: 'Binairo en Tectonic om af te drukken: gratis pdf’s',
  heading: 'Puzzels om af te drukken',
  description: 'Een pdf met maximaal 50 nieuwe puzzels, elk nagekeken en met één oplossing.',
  kind: 'Wat wil je maken',
  pack: 'Puzzelbladen',
  book: 'Boek',
  bookDescription: 'Een paperback met maximaal 300 puzzels, klaar voor printing on demand.',
  noBookForm:
    'Het formulier voor een boek kon niet worden geladen. Controleer je verbinding en laad de pagina opnieuw.',

  risesTo: 'Oplopend tot',
  noRise: 'Vast niveau',
  withSigns: 'Binairo met tekens',
  count: 'Aantal',
  perPage: 'Per pagina',
  packTitle: 'Titel',
  paper: 'Papier',
  letter: 'US Letter',
  solutions: 'Oplossingen achterin',
  qrCodes: 'QR-codes om online te spelen',
  puzzleNumbers: 'ID-nummer bij elke puzzel',
  smallCells: (millimetres) =>
    `De vakjes zouden maar ${millimetres} mm breed zijn, te klein om in te schrijven.`,
  fewerToPage: (perPage) => `Met ${perPage} per pagina zijn ze groot genoeg.`,
  smallerSize: 'Kies een kleiner formaat.',
  unprintable: (character) =>
    `‘${character}’ kan niet worden afgedrukt. In een tekst kunnen Latijnse, Griekse en cyrillische letters en gangbare symbolen staan.`,

  download: 'Pdf downloaden',
  shuffle: 'Andere puzzels',
  cancel: 'Annuleren',
  progress: 'Voortgang',
  stages: { generating: 'Puzzels maken…', drawing: 'Pagina’s opmaken…' },
  outcomes: {
    ready: 'Je pdf is klaar. Je vindt hem bij je downloads.',
    exhausted:
      'In dit formaat zijn er te weinig of geen puzzels van dit niveau. Kies een ander formaat, een ander niveau of minder puzzels.',
    refused: 'In het formulier moet nog iets worden aangepast.',
    cancelled: 'Geannuleerd.',
    failed: 'De pdf kon niet worden gemaakt. Controleer je verbinding en probeer het opnieuw.',
  },

  preview: 'Voorbeeld',
  noPreview: 'Het voorbeeld kon niet worden getoond. Wijzig een keuze of laad de pagina opnieuw.',
  page: (page, pages) => `Pagina ${page} van ${pages}`,
  previousPage: 'Vorige pagina',
  nextPage: 'Volgende pagina',
};
