import { grammarOf } from '@puzzles/grid/internal';
import type { ScanMessages } from '../messages';

const { plural } = grammarOf('nl');

export const messages: ScanMessages = {
  button: 'Foto',
  title: 'Een puzzel uit een afbeelding lezen',
  tip: 'Laat het hele diagram zien: vlak, rechtop en gelijkmatig verlicht. Alleen drukwerk wordt gelezen, geen handschrift.',
  take: 'Foto maken',
  choose: 'Afbeelding kiezen',
  otherWays: 'Je kunt ook een afbeelding naar de pagina slepen of een screenshot plakken.',
  privacy: 'De afbeelding verlaat je apparaat nooit en wordt niet bewaard.',
  drop: 'Laat de afbeelding los om de puzzel te lezen',
  working: 'De afbeelding wordt gelezen…',
  cancel: 'Annuleren',
  retry: 'Opnieuw proberen',

  faults: {
    notPicture:
      'Dit bestand is geen afbeelding. Kies een foto of screenshot, of gebruik ‘Plakken of openen’ voor een puzzel als tekst.',
    unreadable: 'Dit bestand kon niet worden geopend. Kies het opnieuw.',
    damaged: 'Deze afbeelding is beschadigd of onvolledig. Sla haar opnieuw op of maak een nieuwe.',
    tooLarge:
      'Deze afbeelding is te groot: de grens is 50 megapixel. Snijd haar bij tot de puzzel of sla haar kleiner op.',
    document:
      'Pdf- en SVG-bestanden worden niet gelezen. Maak een screenshot van de puzzel of sla hem op als PNG of JPEG.',
    noPuzzle: 'In deze afbeelding is geen puzzel gevonden. Staat er wel een in, geef dan de hoeken aan.',
    noPuzzleThere:
      'Tussen deze hoeken is geen puzzel gevonden. Zet elke hoek op een buitenhoek van het diagram en controleer het spel.',
    noScanner:
      'De scanner kon niet starten. De eerste keer is er verbinding nodig: controleer die en probeer het opnieuw.',
  },
  undecodable: (format) =>
    `Deze browser kan deze ${format}-afbeelding niet openen. Sla haar op als JPEG of PNG, of maak er een screenshot van.`,

  corners: {
    title: 'Hoeken aanpassen',
    help: 'Tik op een andere puzzel of sleep het kader erheen. Sleep de cirkels naar de hoeken.',
    frame: 'Hele kader',
    keys: 'De pijltjestoetsen verplaatsen de hoek, met Shift verder.',
    names: ['Hoek linksboven', 'Hoek rechtsboven', 'Hoek rechtsonder', 'Hoek linksonder'],
    handle: (name, left, top) => `${name}, ${left}% van links, ${top}% van boven`,
    game: 'Spel',
    anyGame: 'Spel herkennen',
    turn: 'Draaien',
    read: 'Opnieuw lezen',
  },

  picture: 'Je afbeelding',
  straightened: 'De puzzel in je afbeelding, rechtgezet',
  remove: 'Afbeelding weghalen',
  doubtful: 'Onzeker: vergelijk dit vakje met de afbeelding',
  unchecked: (count) =>
    plural(
      count,
      'Eén onzeker vakje van de afbeelding is niet nagekeken.',
      `${count} onzekere vakjes van de afbeelding zijn niet nagekeken.`,
    ),
  leave: 'Weggaan? De afbeelding en de vraagtekens gaan dan verloren.',
  improper: {
    more: 'Wat kan er nog mis zijn?',
    size: (size) =>
      `Het diagram is gelezen als ${size}. Ontbreekt er een rij of kolom, maak dan een foto van het hele diagram.`,
    written: {
      takuzu: 'Wis symbolen die je zelf hebt ingevuld: alleen de gedrukte zijn gegeven.',
      suguru: 'Wis cijfers die je zelf hebt ingevuld: alleen de gedrukte zijn gegeven.',
    },
  },
  review: {
    sure: 'Zonder twijfel gelezen.',
    done: 'Alles is nagekeken.',
    compare: 'Vergelijk het diagram met de afbeelding en druk dan op ‘Oplossen’.',
    cell: (name) => `Klopt ${name}?`,
    left: (count) => plural(count, 'Nog één vraag.', `Nog ${count} vragen.`),
    mend: {
      takuzu: 'Zo niet, tik dan op het vakje.',
      suguru: 'Zo niet, kies of wis dan het cijfer.',
    },
    pair: {
      border: (cell, other) => `Een rand tussen ${cell} en ${other}?`,
      noBorder: (cell, other) => `Geen rand tussen ${cell} en ${other}?`,
      same: (cell, other) => `Een = tussen ${cell} en ${other}?`,
      different: (cell, other) => `Een × tussen ${cell} en ${other}?`,
      noSign: (cell, other) => `Geen teken tussen ${cell} en ${other}?`,
    },
    both: 'Bekijk ook beide vakjes.',
    border: {
      add: 'Rand zetten',
      remove: 'Rand weghalen',
      choose: 'Deze rand kan niet als enige veranderen. Wat past bij de afbeelding?',
      join: (cell, other) => `Voeg de blokken van ${cell} en ${other} samen`,
      move: (cell, other) => `Voeg ${cell} bij het blok van ${other}`,
      detach: (cell) => `Maak van ${cell} een eigen blok`,
    },
    sign: {
      same: 'Hier een = zetten',
      different: 'Hier een × zetten',
      none: 'Teken weghalen',
    },
    key: (one, other) =>
      `${one} staat voor X, 1 of de ene kleur in de afbeelding, ${other} voor het andere symbool.`,
    confirm: 'Klopt',
    next: 'Volgende',
    showWhole: 'Afbeelding tonen',
    showBoard: 'Diagram tonen',
    closeUp: (name) => `${name} in de afbeelding, vergroot`,
  },
};
