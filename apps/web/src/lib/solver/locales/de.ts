import { grammarOf } from '@puzzles/grid/internal';
import type { SolverMessages } from '../messages';

const { plural } = grammarOf('de');

export const messages: SolverMessages = {
  title: 'Binairo und Tectonic lösen: per Foto, Schritt für Schritt',
  description:
    'Fotografieren Sie ein Binairo (Takuzu) oder Tectonic (Suguru), oder geben Sie es ein. Sie erfahren, ob es eindeutig lösbar ist, wie schwer es ist und warum jeder Schritt stimmt.',
  heading: 'Löser',
  lead: 'Rätsel fotografieren oder eingeben, und jeder Schritt wird erklärt.',

  game: 'Rätselart',
  columns: 'Spalten',
  rows: 'Zeilen',
  distinctLines: 'Keine gleichen Reihen',
  options: 'Weitere Optionen',
  extraDisc: {
    shapes: 'Ein Punkt mehr als Ringe je Reihe',
    digits: 'Eine 1 mehr als 0 je Reihe',
    letters: 'Ein X mehr als O je Reihe',
  },
  pen: 'Gebiet zeichnen',
  penDown:
    'Ein Gebiet wird gezeichnet. Fügen Sie Felder mit den Pfeiltasten oder durch Antippen hinzu, und schließen Sie mit der Eingabetaste ab.',
  clear: 'Leeren',
  signs: {
    tool: 'Zeichen',
    pointer:
      'Tippen Sie zwischen zwei Felder: einmal für =, zweimal für ×. Steine setzen Sie ohne „Zeichen“.',
    pans: 'Passt das Gitter nicht, verschieben Sie es.',
    keys: 'Ist „Zeichen“ eingeschaltet, tippen Sie = oder x und dann die Pfeiltaste zur gewünschten Seite des Feldes. Umschalt mit einer Pfeiltaste wechselt zwischen =, × und keinem Zeichen. Esc schaltet es aus.',
    repeatedLines: 'Mit Zeichen sind gleiche Reihen erlaubt',
    whichSide: (sign) => `Drücken Sie nun die Pfeiltaste zu der Seite, an die das ${sign} gehört.`,
    place: (first, second, sign) => `Zwischen ${first} und ${second}: ${sign}`,
    none: 'kein Zeichen',
    same: 'Gleichheitszeichen, gleich',
    different: 'Kreuz, verschieden',
  },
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

  givens: {
    tool: 'Generator',
    make: 'Neue Vorgaben',
    level: 'Stufe',
    symmetry: 'Symmetrie der Vorgaben',
    symmetries: { none: 'Ohne Symmetrie', rotate: 'Gedreht', mirror: 'Gespiegelt' },
    help: 'Zeichnen Sie alle Gebiete, wählen Sie eine Stufe und dann „Neue Vorgaben“. Diese ersetzen alle Zahlen im Gitter; „Rückgängig“ holt sie zurück.',
    made: (level) =>
      `Ihr Rätsel ist fertig. Stufe: ${level}. „Neue Vorgaben“ liefert andere. Nach „Lösen“ können Sie die Schritte ansehen, es spielen oder speichern.`,
    offer: 'Diese Gebiete haben noch keine Vorgaben.',
    unfillable: (names) =>
      `Die markierten Gebiete (${names}) lassen sich nicht alle füllen: Gleiche Zahlen müssten sich berühren. Zeichnen Sie eines davon neu.`,
    tooLarge: (most) =>
      `Teilen Sie zuerst die markierte Fläche auf. Ein Gebiet hat höchstens ${most} Felder.`,
    size: (min, max) => `Vorgaben lassen sich für Gitter mit ${min} bis ${max} Zeilen und Spalten erstellen.`,
    undecided:
      'Die Suche konnte nicht klären, ob sich diese Gebiete füllen lassen. Versuchen Sie ein kleineres Gitter oder größere Gebiete.',
    noPuzzle:
      'Diese Gebiete lassen sich füllen, aber es fand sich kein Rätsel dieser Stufe. Versuchen Sie es erneut, oder ändern Sie Stufe oder Symmetrie.',
    noOther: 'Für diese Gebiete fanden sich keine anderen Vorgaben dieser Stufe.',
  },

  paste: {
    open: 'Einfügen oder öffnen',
    title: 'Rätsel einfügen oder öffnen',
    label: 'Ein Gitter, Link oder Code',
    help: 'Was lässt sich einfügen?',
    formats:
      'Ein Gitter als Text oder aus einer Tabelle, ein Link oder Code dieser Seite, eine puzz.link-Adresse, eine Unruly- oder Seismic-ID oder JSON.',
    quoted: (text) => `„${text}“`,
    signs:
      'Zeichen stehen unter dem Gitter: A1=B1 für gleich, B2xB3 für verschieden. A1 ist das Feld oben links.',
    read: 'Rätsel einlesen',
    file: 'Datei öffnen',
    line: (line) => `Zeile ${line}`,
    which: 'Dieser Text lässt sich auf mehrere Arten lesen. Welches ist Ihr Rätsel?',
    reading: (number) => `Lesart ${number} wählen`,
    failed: 'Das Rätsel konnte gerade nicht gelesen werden. Bitte versuchen Sie es noch einmal.',
    faults: {
      notText: () => 'Das ist weder Text noch ein Bild. Speichern Sie eine Tabelle zuerst als CSV.',
      tooLong: () => 'Der Text eines Rätsels darf höchstens 1 MB groß sein.',
      tooManyRows: () => 'Das ist zu groß für ein Rätsel: Eine Seite hat höchstens 50 Felder.',
      noGrid: () => 'Dieser Text enthält weder Gitter noch Code oder Link.',
      unknownForm: () =>
        'Das ist kein Rätsel in einer bekannten Form. Gelesen werden: ein Binairo aus 1, 0 und „.“; ein Tectonic mit gezeichneten Grenzen oder als Vorgaben und Gebietsnamen; JSON; unsere Codes und Links; IDs von Unruly, Seismic und puzz.link.',
      secondPuzzle: () => 'Hier beginnt ein zweites Rätsel. Fügen Sie nur eines ein.',
      eitherGame: () => 'Dieses Gitter lässt sich als Binairo und als Tectonic lesen.',
      otherGame: () => 'Das ist ein Rätsel des anderen Spiels.',
      formNotRead: (name) => `Rätsel in ${name} werden nicht gelesen. Schreiben Sie das Gitter als Text.`,
      otherPuzzle: (name) => `Das ist ein Rätsel der Art ${name}, die in dieser Form nicht gelesen wird.`,
      notTectonic: () => 'Ohne T nach der Größe gehört eine Seismic-ID zu einem anderen Spiel als Tectonic.',
      variant: () => 'Dieses Rätsel ist eine Variante mit eigenen Regeln, die nicht gelesen werden.',
      holes: () => 'Dieses Gitter hat Löcher, und die kann ein Rätsel hier nicht haben.',
      unknownGiven: () =>
        'Dieses Gitter hat eine Vorgabe mit unbekanntem Wert, und die kann ein Tectonic hier nicht haben.',
      randomSeed: (program) =>
        `Das ist nur ein Zufallswert, für den ${program} selbst nötig ist. Kopieren Sie stattdessen die ID mit „:“.`,
      dailyLink: () => 'Dieser Link führt zu einem Tagesrätsel, das es noch nicht gibt.',
      damagedId: (program) => `Diese Angabe aus ${program} ist abgeschnitten oder vertippt.`,
      damagedLink: () => 'Dieser Link ist abgeschnitten oder vertippt.',
      jsonSyntax: () => 'In diesem JSON fehlt eine Klammer, ein Anführungszeichen oder ein Komma.',
      jsonShape: () =>
        'Dieses JSON ist kein Rätsel in einer bekannten Form. Nötig ist eine Liste von Zeilen oder ein Objekt mit „game“, „width“, „height“, „givens“ und beim Tectonic „regions“.',
      jsonValue: () =>
        'In diesem JSON fehlt ein Wert, oder die Werte passen nicht zusammen. Prüfen Sie „game“, „width“, „height“, „givens“ und beim Tectonic „regions“.',
      sides: (width, height) =>
        `Dieses Gitter misst ${width}×${height}, aber eine Seite hat 2 bis 50 Felder.`,
      rowLength: (cells, width) =>
        `Diese Zeile hat ${cells} ${cells === 1 ? 'Feld' : 'Felder'}, aber das Gitter ist ${width} breit.`,
      wrongSize: (stated, width, height) =>
        `Als Größe ist ${stated} angegeben, aber das Gitter ist ${width} breit und ${height} hoch.`,
      sizeHeadings: () => 'Geben Sie „width“ und „height“ beide mit ihrer Zahl an oder keines von beiden.',
      padding: () =>
        'Die leeren Zellen am Rand können Felder oder Abstand sein. Schreiben Sie „.“ in leere Felder oder die Größe über das Gitter.',
      underline: () =>
        'Diese Zeile kann eine Linie am Gitter sein oder aus leeren Feldern bestehen. Entfernen Sie sie, oder schreiben Sie die Größe über das Gitter.',
      wordsInRow: () =>
        'In dieser Zeile stehen Wörter zwischen den Feldern. Schreiben Sie sie in eine eigene Zeile über oder unter das Gitter.',
      labelsOrCells: () =>
        'Die erste Zeile oder Spalte kann aus Feldern oder Beschriftungen bestehen. Schreiben Sie die Größe, etwa „6 6“, allein über das Gitter.',
      notSquare: (cells) =>
        `Ein Gitter in einer Zeile braucht eine Quadratzahl von Feldern, etwa 36, nicht ${cells}.`,
      secondGrid: () =>
        'Hier gehen die Zeilen nach einer Lücke weiter. Schließen Sie die Lücke, wenn das ein Gitter ist, oder fügen Sie nur eines ein.',
      oneGridOrSeveral: () =>
        'Das können ein oder mehrere Gitter sein. Fügen Sie nur eines ein, oder schreiben Sie die Größe darüber.',
      spacesAsCells: () => 'Leerzeichen können nicht für leere Felder stehen. Schreiben Sie in jedes „.“.',
      notTakuzuCell: (symbol) =>
        `${symbol} ist kein Binairo-Feld. Verwenden Sie 1 und 0 oder X und O, und „.“ für leer.`,
      rareSymbol: (symbol, usual) =>
        `${symbol} gehört nicht in dieses Gitter, das für diese Art Stein ${usual} verwendet.`,
      tooCommon: (symbol) =>
        `${symbol} steht in zu vielen Feldern, um ein Stein zu sein. Schreiben Sie „.“, wenn es leer bedeutet.`,
      zeroOrOther: (other) =>
        `Entweder ist ${other} leer und 0 ein Ring, oder umgekehrt. Schreiben Sie „.“ in leere Felder.`,
      crossOrEmpty: () =>
        'X kann ein Punkt oder ein leeres Feld sein. Schreiben Sie 1 für Punkte und „.“ für leer.',
      straySign: () =>
        'Ein Zeichen in dieser Zeile steht nicht zwischen zwei Feldern. Setzen Sie es zwischen zwei Felder einer Zeile oder, zwischen zwei Zeilen, genau unter ein Feld.',
      crossOrSign: () =>
        'Ein x kann hier ein Zeichen oder ein Feld sein. Richten Sie die Spalten aus, oder schreiben Sie 1, 0 und „.“ in die Felder.',
      signEntry: () =>
        'Diese Zeile scheint Zeichen anzugeben, ist aber nicht lesbar. Schreiben Sie jedes als A1=B1 oder A1xA2. Ist es eine Notiz, setzen Sie # davor.',
      signFiller: () =>
        'Diese Zeile ist keine ganze Gitterzeile. Enthält sie die Zeichen zwischen zwei Zeilen, schreiben Sie Striche statt der Punkte.',
      signNumbering: () =>
        'Die Zeilen und Spalten dieser Liste können ab 0 oder ab 1 zählen. Nennen Sie stattdessen die Felder, etwa A1=B1.',
      signsAlone: () => 'Zu diesen Zeichen fehlt das Gitter. Schreiben Sie es direkt darüber.',
      signOffBoard: (cell, width, height) =>
        `Ein Zeichen nennt ${cell}, aber das Gitter ist ${width} breit und ${height} hoch.`,
      signApart: (cell, other) =>
        `${cell} und ${other} haben keine gemeinsame Seite, also kann zwischen ihnen kein Zeichen stehen.`,
      signsDiffer: (cell, other) =>
        `Zwischen ${cell} und ${other} stehen = und × zugleich. Behalten Sie eines.`,
      jsonSign: (key) =>
        `In diesem JSON ist ${key} fehlerhaft. Ein Zeichen sieht aus wie {"cells":[0,1],"same":true}, mit zwei Feldern des Gitters, ab 0 gezählt.`,
      extraDiscSides: (width, height) =>
        `Nur ein Quadrat mit ungerader Seitenlänge kann in jeder Reihe eine 1 mehr als Nullen haben, und dieses Gitter misst ${width}×${height}.`,
      needsRegions: () =>
        'Ein Tectonic braucht auch seine Gebiete. Lassen Sie unter den Vorgaben eine Leerzeile, und geben Sie in einem Block derselben Form das Gebiet jedes Feldes an, etwa „A A B B“.',
      needsGivens: () =>
        'Das sieht nach den Gebieten eines Tectonic aus. Fügen Sie nach einer Leerzeile die Vorgaben als Block derselben Form hinzu.',
      eitherBlock: () =>
        'Jeder der beiden Blöcke kann die Gebiete zeigen. Schreiben Sie das Wort „regions“ über den richtigen.',
      takuzuBlocks: () =>
        'Diese Blöcke sehen wie zwei Binairos aus. Wenn es ein Tectonic ist, schreiben Sie das Wort „regions“ über die Gebiete.',
      thirdBlock: () => 'Hier beginnt ein dritter Block. Ein Tectonic hat zwei: Vorgaben und Gebiete.',
      blockHeights: (givens, regions) =>
        `Vorgaben und Gebiete haben verschieden viele Zeilen: ${givens} und ${regions}.`,
      noLabel: (cell) => `Bei ${cell} fehlt der Name des Gebiets.`,
      notLabel: (symbol) => `Ein Gebietsname besteht aus Buchstaben oder Ziffern, nicht aus ${symbol}.`,
      notGiven: (symbol) => `${symbol} ist keine Tectonic-Vorgabe. Verwenden Sie 1 bis 9, und „.“ für leer.`,
      digitTooHigh: (cell, digit, size) =>
        `In ${cell} steht ${digit}, aber das Gebiet reicht nur bis ${size}.`,
      regionTooLarge: (cell, size) => `Das Gebiet von ${cell} hat ${size} Felder; erlaubt sind 9.`,
      drawing: () =>
        'Die Zeichnung stimmt hier nicht. Jede Zeile muss gleich lang sein, mit „+“ an den Ecken und „|“ oder „-“ als Grenzen.',
      looseBorder: (cell, other) =>
        `Die Grenze zwischen ${cell} und ${other} schließt kein Gebiet ab. Fehlt eine andere?`,
    },
  },

  solve: 'Lösen',
  cancel: 'Abbrechen',
  working: 'Wird berechnet …',
  failures: {
    blank: 'Geben Sie zuerst ein Rätsel ein, oder fotografieren Sie eines.',
    cancelled: 'Abgebrochen.',
    failed: 'Der Löser konnte nicht starten. Prüfen Sie die Verbindung und versuchen Sie es noch einmal.',
    damagedLink: 'Dieser Link ist unvollständig oder fehlerhaft, daher ließ sich sein Rätsel nicht öffnen.',
  },

  oneSolution: 'Eindeutig lösbar',
  lineMissing: (size) => `Das Gitter ist ${size} groß. Fehlt eine Zeile oder Spalte?`,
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
    'Dieses Rätsel verlangt mehr als die Techniken dieser Seite. Wo sie nichts finden, übernimmt ein Schritt ein Feld aus der Lösung.',
  position: {
    title: 'Ihr Spielstand',
    right: 'Bisher ist nichts falsch.',
    wrong: (count) => plural(count, 'Ein Eintrag ist falsch.', `${count} Einträge sind falsch.`),
    lostNotes: (count) =>
      plural(
        count,
        'In einem Feld fehlt die richtige Zahl in den Notizen.',
        `In ${count} Feldern fehlt die richtige Zahl in den Notizen.`,
      ),
    corrected: 'Die Schritte korrigieren zuerst, was markiert ist.',
    fromGivens: 'Mit den Vorgaben beginnen',
    damaged:
      'Der Spielstand in diesem Link ist unvollständig oder fehlerhaft, daher beginnt das Rätsel mit den Vorgaben.',
  },
  finished: 'Alle Felder sind gefüllt, ganz ohne Raten.',
  searched:
    'Alle Felder sind gefüllt. Wo die Techniken nichts fanden, wurde das Feld durch Ausprobieren aller Möglichkeiten gefunden.',
  play: 'Dieses Rätsel spielen',
  playFromHere: 'Ab hier spielen',
  downloadPdf: 'PDF speichern',
  savedPicture: 'Ein Bild zeigt das Gitter bei diesem Schritt.',
  saveAs: (format) => `${format} speichern`,
};
