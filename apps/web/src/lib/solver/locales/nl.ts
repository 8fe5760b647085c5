import { grammarOf } from '@puzzles/grid/internal';
import type { SolverMessages } from '../messages';

const { plural } = grammarOf('nl');

export const messages: SolverMessages = {
  title: 'Binairo en Tectonic oplossen: met een foto, stap voor stap',
  description:
    'Fotografeer, typ of plak een Binairo (Takuzu) of Tectonic (Suguru). Zie of er één oplossing is, hoe moeilijk de puzzel is en waarom elke stap klopt.',
  heading: 'Oplosser',
  lead: 'Zit je vast? Fotografeer de puzzel of neem hem over en zie waarom elke stap klopt.',

  game: 'Soort',
  columns: 'Kolommen',
  rows: 'Rijen',
  distinctLines: 'Geen gelijke lijnen',
  options: 'Meer opties',
  extraDisc: {
    shapes: 'Eén stip meer dan ringen per lijn',
    digits: 'Eén 1 meer dan 0 per lijn',
    letters: 'Eén X meer dan O per lijn',
  },
  pen: 'Blok tekenen',
  penDown:
    'Je tekent een blok. Voeg vakjes toe met de pijltjestoetsen of door erop te tikken, en sluit af met Enter.',
  clear: 'Leegmaken',
  signs: {
    tool: 'Tekens',
    pointer:
      'Tik tussen twee vakjes: één keer voor =, twee keer voor ×. Zet ‘Tekens’ uit om symbolen te plaatsen.',
    pans: 'Versleep het diagram als het niet past.',
    keys: 'Staat ‘Tekens’ aan, typ dan = of x en daarna de pijltjestoets naar die kant van het vakje. Shift en een pijltjestoets wisselen tussen =, × en geen teken. Escape zet het uit.',
    repeatedLines: 'Met tekens mogen lijnen gelijk zijn',
    whichSide: (sign) => `Druk nu op de pijltjestoets naar de kant waar de ${sign} hoort.`,
    place: (first, second, sign) => `Tussen ${first} en ${second}: ${sign}`,
    none: 'geen teken',
    same: 'isgelijkteken, gelijk',
    different: 'kruisje, verschillend',
  },
  help: {
    takuzu: {
      pointer: 'Tik één of twee keer op een vakje om een symbool te plaatsen. Vul alleen de gegevens in.',
      keys: 'Of typ de rijen achter elkaar: 1 en 0 of X en O, met een spatie voor een leeg vakje.',
    },
    suguru: {
      pointer:
        'Sleep over de vakjes van elk blok, of kies ‘Blok tekenen’ en tik ze aan. Teken een blok opnieuw om het te verbeteren. Tik daarna op een vakje en kies het cijfer.',
      keys: 'Met het toetsenbord: Enter begint een blok, de pijltjes voegen vakjes toe en Enter sluit het af. Typ de cijfers achter elkaar, met een spatie voor een leeg vakje.',
    },
  },

  givens: {
    tool: 'Generator',
    make: 'Nieuwe gegevens',
    level: 'Niveau',
    symmetry: 'Symmetrie van de gegevens',
    symmetries: { none: 'Geen symmetrie', rotate: 'Halve draai', mirror: 'Gespiegeld' },
    help: 'Teken alle blokken, kies een niveau en dan ‘Nieuwe gegevens’. Die vervangen de cijfers in het diagram; ‘Ongedaan maken’ haalt ze terug.',
    made: (level) =>
      `Je puzzel is klaar. Niveau: ${level}. Kies ‘Nieuwe gegevens’ voor andere, of ‘Oplossen’ om de stappen te zien, te spelen of op te slaan.`,
    offer: 'Deze blokken hebben nog geen gegevens.',
    unfillable: (names) =>
      `De gemarkeerde blokken (${names}) zijn niet allemaal in te vullen: gelijke cijfers zouden elkaar raken. Teken er één opnieuw.`,
    tooLarge: (most) => `Verdeel eerst het gemarkeerde deel. Een blok heeft hoogstens ${most} vakjes.`,
    size: (min, max) => `Je kunt puzzels maken met ${min} tot en met ${max} rijen en kolommen.`,
    undecided:
      'Het is niet gelukt uit te zoeken of deze blokken in te vullen zijn. Probeer een kleiner diagram of grotere blokken.',
    noPuzzle:
      'Deze blokken zijn in te vullen, maar er is geen puzzel van dit niveau gevonden. Probeer het opnieuw, of kies een ander niveau of een andere symmetrie.',
    noOther: 'Voor deze blokken zijn geen andere gegevens van dit niveau gevonden.',
  },

  paste: {
    open: 'Plakken of openen',
    title: 'Een puzzel plakken of openen',
    label: 'Een diagram, link of code',
    help: 'Wat kun je plakken?',
    formats:
      'Een diagram als tekst of uit een spreadsheet, een link of code van deze site, een puzz.link-adres, een Unruly- of Seismic-ID, of JSON.',
    quoted: (text) => `‘${text}’`,
    signs:
      'Zet tekens onder het diagram: A1=B1 voor gelijk, B2xB3 voor verschillend. A1 is het vakje linksboven.',
    read: 'Puzzel inlezen',
    file: 'Bestand openen',
    line: (line) => `Regel ${line}`,
    which: 'Deze tekst is op meer dan één manier te lezen. Welke is jouw puzzel?',
    reading: (number) => `Kies lezing ${number}`,
    failed: 'De puzzel kon nu niet worden gelezen. Probeer het opnieuw.',
    faults: {
      notText: () => 'Dit is geen tekst en geen afbeelding. Sla een spreadsheet eerst op als CSV.',
      tooLong: () => 'De tekst van één puzzel mag hoogstens 1 MB zijn.',
      tooManyRows: () => 'Dit is te groot voor één puzzel: een zijde heeft hoogstens 50 vakjes.',
      noGrid: () => 'In deze tekst staat geen diagram, code of link.',
      unknownForm: () =>
        'Dit is geen puzzel in een bekende vorm. Gelezen worden: een Binairo van 1, 0 en ‘.’; een Tectonic met getekende randen, of als gegevens en bloknamen; JSON; onze codes en links; ID’s van Unruly, Seismic en puzz.link.',
      secondPuzzle: () => 'Hier begint een tweede puzzel. Plak er één tegelijk.',
      eitherGame: () => 'Dit diagram is te lezen als Binairo en als Tectonic.',
      otherGame: () => 'Dit is een puzzel van het andere spel.',
      formNotRead: (name) => `Puzzels in ${name} worden niet gelezen. Schrijf het diagram als tekst.`,
      otherPuzzle: (name) => `Dit is een puzzel van de soort ${name}, die in deze vorm niet wordt gelezen.`,
      notTectonic: () => 'Zonder T na het formaat hoort een Seismic-ID bij een ander spel dan Tectonic.',
      variant: () => 'Deze puzzel is een variant met eigen regels, die niet worden gelezen.',
      holes: () => 'Dit diagram heeft gaten, en dat kan hier niet.',
      unknownGiven: () => 'Dit diagram heeft een gegeven met onbekende waarde, en dat kan hier niet.',
      randomSeed: (program) =>
        `Dit is alleen een startgetal, waarvoor ${program} zelf nodig is. Kopieer de ID met ‘:’ erin.`,
      dailyLink: () => 'Deze link leidt naar een dagpuzzel die nog niet bestaat.',
      damagedId: (program) => `Deze tekst uit ${program} is afgebroken of verkeerd getypt.`,
      damagedLink: () => 'Deze link is afgebroken of verkeerd getypt.',
      jsonSyntax: () => 'In deze JSON ontbreekt een haakje, aanhalingsteken of komma.',
      jsonShape: () =>
        'Deze JSON is geen puzzel in een bekende vorm. Geef een lijst van rijen, of een object met ‘game’, ‘width’, ‘height’, ‘givens’ en bij een Tectonic ‘regions’.',
      jsonValue: () =>
        'In deze JSON ontbreekt een waarde, of de waarden passen niet bij elkaar. Controleer ‘game’, ‘width’, ‘height’, ‘givens’ en bij een Tectonic ‘regions’.',
      sides: (width, height) => `Dit diagram is ${width}×${height}, maar een zijde heeft 2 tot 50 vakjes.`,
      rowLength: (cells, width) =>
        `Deze rij heeft ${cells} ${cells === 1 ? 'vakje' : 'vakjes'}, maar het diagram is ${width} breed.`,
      wrongSize: (stated, width, height) =>
        `Als formaat staat er ${stated}, maar het diagram is ${width} breed en ${height} hoog.`,
      sizeHeadings: () => 'Geef ‘width’ en ‘height’ allebei met hun getal, of geen van beide.',
      padding: () =>
        'De lege velden aan de rand kunnen vakjes of marge zijn. Zet ‘.’ in lege vakjes, of het formaat boven het diagram.',
      underline: () =>
        'Deze regel kan een sierlijn zijn of een rij lege vakjes. Haal hem weg, of zet het formaat boven het diagram.',
      wordsInRow: () =>
        'In deze regel staan woorden tussen de vakjes van een rij. Zet ze op een eigen regel boven of onder het diagram.',
      labelsOrCells: () =>
        'De eerste rij of kolom kan uit vakjes of opschriften bestaan. Zet het formaat, zoals ‘6 6’, op een eigen regel boven het diagram.',
      notSquare: (cells) =>
        `Een diagram op één regel heeft een kwadraat als aantal vakjes, zoals 36, niet ${cells}.`,
      secondGrid: () =>
        'Hier gaan de rijen na een onderbreking verder. Haal die weg als dit één diagram is, of plak er maar één.',
      oneGridOrSeveral: () =>
        'Dit kan één diagram zijn of meer. Plak er maar één, of zet het formaat erboven.',
      spacesAsCells: () => 'Een spatie kan geen leeg vakje zijn. Zet in elk leeg vakje ‘.’.',
      notTakuzuCell: (symbol) =>
        `${symbol} is geen Binairo-vakje. Gebruik 1 en 0, of X en O, en ‘.’ voor leeg.`,
      rareSymbol: (symbol, usual) =>
        `${symbol} hoort niet in dit diagram, dat voor dat symbool ${usual} gebruikt.`,
      tooCommon: (symbol) =>
        `${symbol} staat in te veel vakjes om een symbool te zijn. Schrijf ‘.’ als het leeg betekent.`,
      zeroOrOther: (other) => `Of ${other} is leeg en 0 een ring, of andersom. Zet ‘.’ in lege vakjes.`,
      crossOrEmpty: () => 'X kan een stip of een leeg vakje zijn. Schrijf 1 voor een stip en ‘.’ voor leeg.',
      straySign: () =>
        'Een teken op deze regel staat niet tussen twee vakjes. Zet het tussen twee vakjes van een rij, of recht onder een vakje op een regel tussen twee rijen.',
      crossOrSign: () =>
        'Een x kan hier een teken of een vakje zijn. Zet de kolommen recht onder elkaar, of schrijf 1, 0 en ‘.’ in de vakjes.',
      signEntry: () =>
        'Deze regel lijkt tekens te geven, maar is niet te lezen. Schrijf elk teken als A1=B1 of A1xA2. Is het een notitie, zet er dan # voor.',
      signFiller: () =>
        'Deze regel is geen hele rij. Staan hier de tekens tussen twee rijen, schrijf dan streepjes in plaats van de punten.',
      signNumbering: () =>
        'De rijen en kolommen in deze lijst kunnen vanaf 0 of vanaf 1 tellen. Gebruik de namen van de vakjes, zoals in A1=B1.',
      signsAlone: () => 'Bij deze tekens ontbreekt het diagram. Zet het er direct boven.',
      signOffBoard: (cell, width, height) =>
        `Een teken noemt ${cell}, maar het diagram is ${width} breed en ${height} hoog.`,
      signApart: (cell, other) =>
        `${cell} en ${other} hebben geen zijde gemeen, dus er kan geen teken tussen staan.`,
      signsDiffer: (cell, other) => `Tussen ${cell} en ${other} staat zowel = als ×. Laat er één staan.`,
      jsonSign: (key) =>
        `In deze JSON klopt ${key} niet. Een teken ziet eruit als {"cells":[0,1],"same":true}, met twee vakjes van het diagram, geteld vanaf 0.`,
      extraDiscSides: (width, height) =>
        `Alleen een vierkant met oneven zijden kan in elke lijn één 1 meer dan nullen hebben, en dit diagram is ${width}×${height}.`,
      needsRegions: () =>
        'Een Tectonic heeft ook zijn blokken nodig. Laat onder de gegevens een regel leeg en zet daaronder, in dezelfde vorm, het blok van elk vakje, zoals ‘A A B B’.',
      needsGivens: () =>
        'Dit lijken de blokken van een Tectonic. Zet na een lege regel de gegevens eronder, in dezelfde vorm.',
      eitherBlock: () => 'Beide delen kunnen de blokken zijn. Zet het woord ‘regions’ boven het juiste.',
      takuzuBlocks: () =>
        'Dit lijken twee Binairo’s. Is het een Tectonic, zet dan het woord ‘regions’ boven de blokken.',
      thirdBlock: () => 'Hier begint een derde deel. Een Tectonic heeft er twee: gegevens en blokken.',
      blockHeights: (givens, regions) =>
        `De gegevens en de blokken hebben niet evenveel rijen: ${givens} en ${regions}.`,
      noLabel: (cell) => `Bij ${cell} ontbreekt de naam van het blok.`,
      notLabel: (symbol) => `Een bloknaam bestaat uit letters of cijfers, niet uit ${symbol}.`,
      notGiven: (symbol) => `${symbol} is geen Tectonic-gegeven. Gebruik 1 tot en met 9, en ‘.’ voor leeg.`,
      digitTooHigh: (cell, digit, size) => `In ${cell} staat ${digit}, maar het blok gaat maar tot ${size}.`,
      regionTooLarge: (cell, size) => `Het blok van ${cell} heeft ${size} vakjes; het maximum is 9.`,
      drawing: () =>
        'De tekening klopt hier niet. Alle regels moeten even lang zijn, met ‘+’ op de hoeken en ‘|’ of ‘-’ als randen.',
      looseBorder: (cell, other) =>
        `De rand tussen ${cell} en ${other} sluit geen blok af. Ontbreekt er een andere?`,
    },
  },

  solve: 'Oplossen',
  cancel: 'Annuleren',
  working: 'Even rekenen…',
  failures: {
    blank: 'Vul eerst een puzzel in, of maak er een foto van.',
    cancelled: 'Geannuleerd.',
    failed: 'De oplosser kon niet starten. Controleer je verbinding en probeer het opnieuw.',
    damagedLink: 'Deze link is afgebroken of verkeerd getypt, dus de puzzel kon niet worden geopend.',
  },

  oneSolution: 'Eén oplossing',
  lineMissing: (size) => `Het diagram is ${size}. Ontbreekt er een rij of kolom?`,
  deducedShown: 'Het diagram toont ook wat uit de gegevens volgt.',
  repaired: 'Toegepast:',
  showOther: 'Toon de andere oplossing',

  edit: 'Wijzigen',
  steps: 'Stappen',
  start: 'Begin',
  back: 'Vorige',
  next: 'Volgende',
  solution: 'Oplossing',
  stepOf: (step, steps) => `Stap ${step} van ${steps}`,
  reasoned: (steps) =>
    steps === 0
      ? 'Het diagram is al vol.'
      : `Met logica alleen lukt het in ${steps} ${plural(steps, 'stap', 'stappen')}. Bekijk ze een voor een en stop zodra je zelf verder kunt.`,
  beyond:
    'Deze puzzel vraagt meer dan de technieken op deze site. Waar ze niets vinden, neemt een stap één vakje uit de oplossing over.',
  position: {
    title: 'Jouw stand',
    right: 'Tot nu toe is er niets fout.',
    wrong: (count) => plural(count, 'Eén vakje is fout.', `${count} vakjes zijn fout.`),
    lostNotes: (count) =>
      plural(
        count,
        'In de notities van één vakje ontbreekt het juiste cijfer.',
        `In de notities van ${count} vakjes ontbreekt het juiste cijfer.`,
      ),
    corrected: 'De stappen verbeteren eerst wat gemarkeerd is.',
    fromGivens: 'Begin bij de gegevens',
    damaged: 'De stand in deze link is afgebroken of verkeerd getypt, dus de puzzel begint bij de gegevens.',
  },
  finished: 'Alle vakjes zijn ingevuld, zonder te gokken.',
  searched:
    'Alle vakjes zijn gevuld. Waar de technieken niets vonden, is het vakje gevonden door alle mogelijkheden te proberen.',
  play: 'Speel deze puzzel',
  playFromHere: 'Speel vanaf hier',
  downloadPdf: 'Pdf downloaden',
  savedPicture: 'Een afbeelding toont het diagram bij deze stap.',
  saveAs: (format) => `${format} opslaan`,
};
