import { grammarOf } from '@puzzles/grid/internal';
import type { Messages } from '../messages';

const { and, plural } = grammarOf('de');

export const messages: Messages = {
  games: { takuzu: 'Binairo', suguru: 'Tectonic' },
  variants: {
    signs: 'mit Zeichen',
    'extra-disc': 'mit Extrapunkt',
    'signs-extra-disc': 'mit Zeichen und Extrapunkt',
  },
  levels: { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer', expert: 'Experte', master: 'Meister' },
  stars: (count) => `Schwierigkeit: ${count} von 7 Sternen`,
  rules: {
    takuzu: [
      'Nie stehen drei gleiche Steine neben- oder untereinander.',
      'Jede Sorte füllt die Hälfte jeder Zeile und jeder Spalte.',
      'Keine zwei Zeilen sind gleich und keine zwei Spalten.',
    ],
    signs: 'Felder mit = dazwischen sind gleich, Felder mit × verschieden.',
    oddLines: 'Bei ungerader Länge hat eine der Sorten einen Stein mehr.',
    linesMayRepeat: 'Zeilen und Spalten dürfen sich wiederholen.',
    extraDisc: (symbols) =>
      `Jede Zeile und jede Spalte hat ${{ shapes: 'einen Punkt mehr als Ringe', digits: 'eine 1 mehr als Nullen', letters: 'ein X mehr als O' }[symbols]}.`,
    suguru: [
      'Ein Gebiet aus 3 Feldern enthält die Zahlen 1 bis 3, eines aus 5 Feldern 1 bis 5 und so weiter.',
      'Gleiche Zahlen berühren sich nie, auch nicht über Eck.',
    ],
  },
  rulesTitle: 'Regeln',

  cell: {
    board: (game, width, height) => `${game}, ${width} mal ${height}`,
    empty: 'leer',
    disc: 'Punkt',
    ring: 'Ring',
    given: 'Vorgabe',
    notes: (digits) => `${plural(digits, 'Notiz', 'Notizen')} ${and(digits)}`,
    region: (name, size) => `Gebiet von ${name} mit ${size} ${plural(size, 'Feld', 'Feldern')}`,
    sign: (same, other) => `Zeichen: ${same ? 'gleich wie' : 'anders als'} ${other}`,
    faults: {
      triple: 'Fehler: drei gleiche Steine',
      count: 'Fehler: zu viele einer Sorte in dieser Reihe',
      'twin-lines': 'Fehler: zwei gleiche Reihen',
      sign: 'Fehler: verstößt gegen ein Zeichen',
      wrong: 'Fehler: falsche Zahl',
      clash: 'Fehler: gleiche Zahl in einem Nachbarfeld oder im selben Gebiet',
      'lost-note': 'Fehler: die richtige Zahl fehlt in den Notizen',
    },
    rowCounter: (row, room) => `Zeile ${row} hat noch Platz für ${room}`,
    columnCounter: (column, room) => `Spalte ${column} hat noch Platz für ${room}`,
  },

  size: 'Größe',
  level: 'Stufe',
  day: 'Tag',
  daySolved: 'gelöst',
  classics: 'Klassiker',
  newPuzzle: 'Neues Rätsel',
  ownGame: 'Mein Spiel',
  sharedPuzzle: 'Geteiltes Rätsel',
  sharedPosition: 'Geteilte Stellung',
  earlierGame: 'Früheres Spiel',
  puzzleNumber: (number) => `Nr. ${number}`,
  time: 'Zeit',
  pause: 'Pause',
  paused: 'Pausiert',
  resume: 'Weiter',
  keypad: 'Zahlenfeld',
  erase: 'Löschen',
  close: 'Schließen',
  tryAgain: 'Erneut versuchen',
  cellSize: 'Feldgröße',
  leaveFocus: 'Beenden',
  copyText: 'Diesen Text kopieren',
  helpRequest: (game) => `Bei diesem ${game} komme ich nicht weiter. Wie geht der nächste Schritt?`,

  tools: {
    undo: 'Rückgängig',
    redo: 'Wiederholen',
    notes: 'Notizen',
    counters: 'Zähler',
    hint: 'Tipp',
    autoNotes: 'Alle Notizen',
    check: 'Prüfen',
    focus: 'Vollbild',
    share: 'Teilen',
    print: 'Drucken',
    restart: 'Neustart',
    more: 'Mehr',
    checkpoint: 'Stand merken',
    backToCheckpoint: 'Zum gemerkten Stand',
    lastCorrect: 'Zum letzten richtigen Stand',
    takeBack: 'Voriges Rätsel zurückholen',
    switchAttempt: 'Zum anderen Versuch wechseln',
    askForHelp: 'Um Hilfe bitten',
    solver: 'Im Löser öffnen',
    replay: 'Abspielen',
  },

  settings: {
    title: 'Einstellungen',
    showErrors: 'Fehler anzeigen',
    errorMarks: { wrong: 'Falsche Zahlen', rules: 'Nur Regelverstöße', none: 'Erst beim Prüfen' },
    digitFirst: 'Zahl zuerst',
    hideClock: 'Uhr ausblenden',
    largerRegions: 'Größere Gebiete',
    signs: 'Zeichen (= und ×)',
    skipNudge: 'Tipps nennen gleich die Begründung',
    symbols: 'Symbole',
    symbolSets: { shapes: 'Punkte und Ringe', digits: '1 und 0', letters: 'X und O' },
  },

  hint: {
    title: 'Tipp',
    explain: 'Grund zeigen',
    alwaysExplain: 'Immer gleich zeigen',
    apply: 'Übernehmen',
    back: 'Zurück',
    readOn: 'Weiterlesen',
    howItWorks: 'So geht’s',
  },

  notices: {
    replaced: 'Hier ist ein neues Rätsel.',
    takeBack: 'Rückgängig',
    restarted: 'Das Gitter ist geleert.',
    fromPosition: 'Diese Züge kamen mit dem Link. Das Spiel zählt nicht.',
    otherAttempt: 'Es gibt noch einen Versuch zu diesem Rätsel.',
    switchAttempt: 'Wechseln',
    checkpointSet: 'Stand gemerkt.',
    wentBack: (moves) =>
      `${moves} ${plural(moves, 'Zug', 'Züge')} zurückgenommen, bis kurz vor den ersten Fehler.`,
    noMistakes: 'Bisher kein Fehler.',
    mistakes: (count) => plural(count, 'Eine Zahl ist falsch.', `${count} Zahlen sind falsch.`),
    lostNotes: (count) =>
      plural(
        count,
        'In einem Feld fehlt die richtige Notiz.',
        `In ${count} Feldern fehlt die richtige Notiz.`,
      ),
    brokenRules: 'Die markierten Felder verletzen eine Regel.',
    noBrokenRules: 'Bisher ist keine Regel verletzt.',
    fullButWrong: 'Das Gitter ist voll, stimmt aber noch nicht.',
    linkCopied: 'Link kopiert.',
    resultCopied: 'Ergebnis kopiert.',
    printing: 'Das PDF wird erstellt…',
    failed: 'Das hat nicht geklappt. Bitte versuchen Sie es erneut.',
    newDay: 'Ein neuer Tag hat begonnen.',
    earlierDay: 'Dieses Rätsel ist von einem früheren Tag.',
    preview: 'Vorschau: Nichts wird gespeichert oder gezählt.',
    todaysPuzzle: 'Rätsel des Tages',
    unfinishedDaily: 'Das Rätsel von gestern ist noch offen.',
  },

  troubles: {
    'cannot-save':
      'Der Speicher dieses Browsers ist voll oder gesperrt. Sie können spielen, aber es wird nichts gespeichert.',
    damaged:
      'Einige gespeicherte Daten waren beschädigt und wurden beiseitegelegt. Alles andere ist unverändert.',
    newer:
      'Einige gespeicherte Daten stammen aus einer neueren Version und wurden unverändert beiseitegelegt.',
  },

  badSetup: 'Dieses Rätsel ist nicht richtig eingerichtet.',
  unavailable:
    'In dieser Größe und Stufe wurde kein Rätsel gefunden. Wählen Sie eine andere Größe oder Stufe.',
  unavailableDay: 'Für diesen Tag gibt es kein Rätsel.',
  errors: {
    BAD_OPTION: 'Ein solches Rätsel gibt es nicht.',
    BAD_PUZZLE: 'Das ist kein gültiges Rätsel.',
    BAD_CODE:
      'Der Link oder Code dieses Rätsels ist unvollständig oder falsch abgetippt. Lassen Sie ihn sich noch einmal geben.',
    NEWER_VERSION:
      'Dieses Rätsel stammt aus einer neueren Version. Laden Sie die Seite neu und versuchen Sie es noch einmal.',
    BAD_TEXT: 'Dieser Text ist kein Rätsel.',
    BAD_PICTURE: 'Dieses Bild ist kein Rätsel.',
    AMBIGUOUS_TEXT: 'Dieser Text lässt sich auf zwei Arten lesen.',
    TOO_LARGE: 'Dieses Rätsel ist zu groß.',
    NOT_UNIQUE: 'Dieses Rätsel hat nicht genau eine Lösung und lässt sich daher nicht spielen.',
    GAVE_UP: 'Dieses Rätsel ließ sich nicht lösen.',
    unknown: 'Das Rätsel konnte nicht geladen werden.',
  },

  win: {
    title: (time) => `Gelöst in ${time}`,
    record: 'Ihre Bestzeit',
    streak: (days) => `Serie: ${days} ${plural(days, 'Tag', 'Tage')}`,
    hints: (count) => (count === 0 ? 'Ohne Tipps' : `${count} ${plural(count, 'Tipp', 'Tipps')}`),
    mistakes: (count) => (count === 0 ? 'Kein Fehler angezeigt' : `${count} Fehler angezeigt`),
    difficulty: 'Schwierigkeit',
    share: 'Ergebnis teilen',
    techniques: 'Dieses Rätsel verlangte',
    practise: 'Zum Üben',
    next: 'Nächstes Rätsel',
  },
};
