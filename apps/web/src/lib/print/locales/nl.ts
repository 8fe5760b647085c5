import type { PrintMessages } from '../messages';

export const messages: PrintMessages = {
  title: 'Binairo en Tectonic om af te drukken: gratis pdf’s',
  heading: 'Puzzels om af te drukken',
  description: 'Een pdf met maximaal 50 nieuwe puzzels, elk nagekeken en met één oplossing.',

  game: 'Soort',
  stars: (stars) => (stars === 1 ? '1 ster' : `${stars} sterren`),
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
  unprintable: (character, codePoint) =>
    `‘${character}’ (${codePoint}) kan niet worden afgedrukt. In de titel kunnen Latijnse, Griekse en cyrillische letters en gangbare symbolen staan.`,

  download: 'Pdf downloaden',
  shuffle: 'Andere puzzels',
  cancel: 'Annuleren',
  progress: 'Voortgang',
  stages: { generating: 'Puzzels maken…', drawing: 'Pagina’s opmaken…' },
  outcomes: {
    ready: 'Je pdf is klaar. Je vindt hem bij je downloads.',
    cancelled: 'Geannuleerd.',
    failed: 'De pdf kon niet worden gemaakt. Controleer je verbinding en probeer het opnieuw.',
  },

  preview: 'Voorbeeld',
  noPreview: 'Het voorbeeld kon niet worden getoond. Wijzig een keuze of laad de pagina opnieuw.',
  page: (page, pages) => `Pagina ${page} van ${pages}`,
  previousPage: 'Vorige pagina',
  nextPage: 'Volgende pagina',
};
