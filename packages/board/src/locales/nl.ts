import { grammarOf } from '@puzzles/grid/internal';
import type { Messages } from '../messages';

const { and, plural } = grammarOf('nl');

export const messages: Messages = {
  games: { takuzu: 'Binairo', suguru: 'Tectonic' },
  levels: { easy: 'Makkelijk', medium: 'Gemiddeld', hard: 'Moeilijk', expert: 'Expert', master: 'Meester' },
  stars: (count) => `Moeilijkheid: ${count} van 7 sterren`,
  rules: {
    takuzu: [
      'Nooit drie dezelfde naast of onder elkaar.',
      'Elke soort vult de helft van elke rij en elke kolom.',
      'Geen twee rijen zijn gelijk, en geen twee kolommen.',
    ],
    suguru: [
      'Een blok van 3 vakjes bevat 1 tot en met 3, een blok van 5 vakjes 1 tot en met 5, enzovoort.',
      'Gelijke cijfers raken elkaar nooit, ook niet schuin.',
    ],
  },
  rulesTitle: 'Spelregels',

  cell: {
    board: (game, width, height) => `${game}, ${width} bij ${height}`,
    empty: 'leeg',
    disc: 'stip',
    ring: 'ring',
    given: 'gegeven',
    notes: (digits) => `${plural(digits, 'notitie', 'notities')} ${and(digits)}`,
    region: (name, size) => `blok van ${name} met ${size} ${plural(size, 'vakje', 'vakjes')}`,
    faults: {
      triple: 'fout: drie dezelfde',
      count: 'fout: te veel van één soort in deze lijn',
      'twin-lines': 'fout: twee gelijke lijnen',
      wrong: 'fout: verkeerd cijfer',
      clash: 'fout: hetzelfde cijfer in een buurvakje of in hetzelfde blok',
      'lost-note': 'fout: het juiste cijfer ontbreekt in de notities',
    },
    rowCounter: (row, room) => `Rij ${row} heeft nog plaats voor ${room}`,
    columnCounter: (column, room) => `Kolom ${column} heeft nog plaats voor ${room}`,
  },

  size: 'Formaat',
  level: 'Niveau',
  classics: 'Klassiekers',
  newPuzzle: 'Nieuwe puzzel',
  ownGame: 'Mijn spel',
  sharedPuzzle: 'Gedeelde puzzel',
  sharedPosition: 'Gedeelde stand',
  earlierGame: 'Eerder spel',
  puzzleNumber: (number) => `Nr. ${number}`,
  time: 'Tijd',
  pause: 'Pauze',
  paused: 'Gepauzeerd',
  resume: 'Verder',
  keypad: 'Cijfertoetsen',
  erase: 'Wissen',
  close: 'Sluiten',
  tryAgain: 'Opnieuw proberen',
  cellSize: 'Vakgrootte',
  leaveFocus: 'Sluiten',
  copyText: 'Kopieer deze tekst',
  helpRequest: (game) => `Ik zit vast in deze ${game}. Zie jij de volgende stap?`,

  tools: {
    undo: 'Ongedaan maken',
    redo: 'Opnieuw',
    notes: 'Notities',
    counters: 'Tellers',
    hint: 'Hint',
    autoNotes: 'Alles noteren',
    check: 'Nakijken',
    focus: 'Focusmodus',
    share: 'Delen',
    print: 'Afdrukken',
    restart: 'Herstarten',
    more: 'Meer',
    checkpoint: 'Stand onthouden',
    backToCheckpoint: 'Naar onthouden stand',
    lastCorrect: 'Naar laatste goede stand',
    takeBack: 'Vorige puzzel terughalen',
    switchAttempt: 'Naar de andere poging',
    askForHelp: 'Hulp vragen',
    solver: 'Openen in oplosser',
    replay: 'Terugkijken',
  },

  settings: {
    title: 'Instellingen',
    showErrors: 'Fouten tonen',
    errorMarks: { wrong: 'Foute cijfers', rules: 'Alleen regelfouten', none: 'Pas bij nakijken' },
    digitFirst: 'Cijfer eerst',
    hideClock: 'Klok verbergen',
    largerRegions: 'Grotere blokken',
    skipNudge: 'Hints geven meteen de uitleg',
    symbols: 'Symbolen',
    symbolSets: { shapes: 'Stippen en ringen', digits: '1 en 0', letters: 'X en O' },
  },

  hint: {
    title: 'Hint',
    explain: 'Laat zien waarom',
    alwaysExplain: 'Deze stap altijd overslaan',
    apply: 'Toepassen',
    back: 'Terug',
    readOn: 'Lees verder',
    howItWorks: 'Zo werkt het',
  },

  notices: {
    replaced: 'Hier is een nieuwe puzzel.',
    takeBack: 'Terugdraaien',
    restarted: 'Het diagram is leeggemaakt.',
    fromPosition: 'Deze zetten zaten in de link. Het spel telt niet mee.',
    otherAttempt: 'Je hebt nog een andere poging van deze puzzel.',
    switchAttempt: 'Wisselen',
    checkpointSet: 'Stand onthouden.',
    wentBack: (moves) =>
      `${moves} ${plural(moves, 'zet', 'zetten')} teruggegaan, tot vlak voor de eerste fout.`,
    noMistakes: 'Tot nu toe geen fouten.',
    mistakes: (count) => plural(count, 'Eén cijfer is fout.', `${count} cijfers zijn fout.`),
    lostNotes: (count) =>
      plural(count, 'In één vakje mist de juiste notitie.', `In ${count} vakjes mist de juiste notitie.`),
    brokenRules: 'De gemarkeerde vakjes breken een regel.',
    noBrokenRules: 'Tot nu toe is geen regel gebroken.',
    fullButWrong: 'Het diagram is vol, maar klopt nog niet.',
    linkCopied: 'Link gekopieerd.',
    resultCopied: 'Resultaat gekopieerd.',
    printing: 'De pdf wordt gemaakt…',
    failed: 'Dat is niet gelukt. Probeer het opnieuw.',
    newDay: 'Er is een nieuwe dag begonnen.',
    todaysPuzzle: 'Puzzel van de dag',
    unfinishedDaily: 'De puzzel van gisteren is nog niet af.',
  },

  troubles: {
    'cannot-save':
      'De opslag van deze browser is vol of geblokkeerd. Je kunt spelen, maar er wordt niets bewaard.',
    damaged:
      'Een deel van de bewaarde gegevens was beschadigd en is apart gezet. De rest is zoals je het achterliet.',
    newer: 'Een deel van de bewaarde gegevens komt uit een nieuwere versie en is ongewijzigd apart gezet.',
  },

  badSetup: 'Deze puzzel is niet goed ingesteld.',
  unavailable: 'Er is geen puzzel van dit formaat en niveau gevonden. Kies een ander formaat of niveau.',
  errors: {
    BAD_OPTION: 'Zo’n puzzel bestaat niet.',
    BAD_PUZZLE: 'Dit is geen geldige puzzel.',
    BAD_CODE: 'De link of code van deze puzzel is onvolledig of verkeerd overgetypt. Vraag er opnieuw om.',
    NEWER_VERSION:
      'Deze puzzel komt uit een nieuwere versie. Laad de pagina opnieuw en probeer het nog eens.',
    BAD_TEXT: 'Deze tekst is geen puzzel.',
    AMBIGUOUS_TEXT: 'Deze tekst is op twee manieren te lezen.',
    TOO_LARGE: 'Deze puzzel is te groot.',
    NOT_UNIQUE: 'Deze puzzel heeft niet precies één oplossing en is daarom niet te spelen.',
    GAVE_UP: 'Deze puzzel kon niet worden opgelost.',
    unknown: 'De puzzel kon niet worden geladen.',
  },

  win: {
    title: (time) => `Opgelost in ${time}`,
    record: 'Je beste tijd',
    streak: (days) => `Reeks: ${days} ${plural(days, 'dag', 'dagen')}`,
    hints: (count) => (count === 0 ? 'Zonder hints' : `${count} ${plural(count, 'hint', 'hints')}`),
    mistakes: (count) =>
      count === 0 ? 'Geen fouten getoond' : `${count} ${plural(count, 'fout', 'fouten')} getoond`,
    difficulty: 'Moeilijkheid',
    share: 'Resultaat delen',
    techniques: 'Hiervoor was nodig',
    practise: 'Om te oefenen',
    next: 'Volgende puzzel',
  },
};
