import { grammarOf } from '@puzzles/grid/internal';
import {
  opposite,
  type NamedEntry,
  type NamedLine,
  type NamedSign,
  type Piece,
  type Wording,
} from '../wording';

const { and, or, plural } = grammarOf('nl');

/** The ring, then the disc. */
const PIECES = {
  shapes: { bare: ['ring', 'stip'], many: ['ringen', 'stippen'] },
  digits: { bare: ['0', '1'], many: ['nullen', 'enen'] },
  letters: { bare: ['O', 'X'], many: ['O’s', 'X’en'] },
};

const line = ({ direction, name }: NamedLine): string => `${direction === 'row' ? 'rij' : 'kolom'} ${name}`;
const sign = ([mark, cells]: NamedSign): string => `het ${mark} tussen ${and(cells)}`;
const entries = (list: NamedEntry[]): string => and(list.map(([digit, cell]) => `de ${digit} in ${cell}`));

/** Dutch. */
export const messages: Wording = {
  locale: 'nl',
  titles: {
    mistake: 'Een fout',
    'lost-note': 'Een notitie ontbreekt',
    solved: 'Opgelost',
    stuck: 'Geen stap gevonden',
    'last-cell': 'Laatste vakje',
    'lone-cell': 'Blok van één vakje',
  },
  techniques: {
    takuzu: {
      pair: 'Duo',
      gap: 'Gat',
      sign: 'Teken',
      'equal-pair': 'Gelijk duo',
      count: 'Tellen',
      'last-of-kind': 'De laatste',
      'twin-lines': 'Tweelingrijen',
      'two-of-kind': 'De laatste twee',
      'line-analysis': 'Lijnanalyse',
      'what-if': 'Stel dat',
      'deep-what-if': 'Diep doordenken',
    },
    suguru: {
      'hidden-single': 'Verborgen eenling',
      'naked-single': 'Naakte eenling',
      pointing: 'Aanwijzen',
      'naked-pair': 'Naakt paar',
      'hidden-pair': 'Verborgen paar',
      'naked-triple': 'Naakt trio',
      'hidden-triple': 'Verborgen trio',
      'touching-pair': 'Rakend paar',
      'touching-triple': 'Rakend trio',
      'what-if': 'Stel dat',
      'deep-what-if': 'Diep doordenken',
    },
  },
  messages(symbols) {
    const { bare, many } = PIECES[symbols];
    // Beside the letter X, a bare × would read as a piece.
    const cross = symbols === 'letters' ? '×-teken' : '×';
    const others = (cells: string[], kind: Piece): string =>
      plural(cells, `een ${bare[opposite(kind)]}`, many[opposite(kind)]);
    return {
      nothingLeft: () => 'Er valt niets meer te vinden.',
      solved: () => 'Alle vakjes zijn ingevuld en alle regels kloppen.',
      nowhereToLook: () => 'Er is geen eenvoudige plek om verder te gaan.',
      stuck: () =>
        'Tot nu toe klopt alles, maar de volgende stap vraagt meer dan de technieken die de hints uitleggen.',
      moreMistakes: (count) =>
        plural(count, 'Er is nog één vakje fout.', `Er zijn nog ${count} vakjes fout.`),

      checkLine: (at) => `In ${line(at)} klopt iets niet.`,
      lookAlong: (at) => `Kijk naar ${line(at)}.`,
      countAlong: (at) => `Tel wat ${line(at)} nog nodig heeft.`,
      compareLine: (at) =>
        `Vergelijk ${line(at)} met de volle ${at.direction === 'row' ? 'rijen' : 'kolommen'}.`,
      tryInLine: (at) => `Probeer een zet in ${line(at)} en kijk wat eruit volgt.`,
      wrongPiece: (cell, kind) => `De ${bare[kind]} in ${cell} is fout.`,
      wrongPieceUnseen: (cell, kind) =>
        `De ${bare[kind]} in ${cell} overtreedt nog geen regel, maar zo komt de puzzel niet uit.`,
      pair: (pair, kind, ends) =>
        `In ${and(pair)} staan ${many[kind]}. Drie achter elkaar mag niet, dus in ${and(ends)} ${plural(ends, 'komt', 'komen')} ${others(ends, kind)}.`,
      gap: (sides, kind, cell) =>
        `In ${and(sides)} staan ${many[kind]}. Drie achter elkaar mag niet, dus daartussen, in ${cell}, komt een ${bare[opposite(kind)]}.`,
      fullShare: (at, kind, share, rest) =>
        `${line(at)} heeft al ${share} ${plural(share, bare[kind], many[kind])} en meer mag niet, dus in ${and(rest)} ${plural(rest, 'komt', 'komen')} ${others(rest, kind)}.`,
      room: (at, kind, room) =>
        `${line(at)} heeft nog maar plaats voor ${plural(room, 'één', String(room))} ${plural(room, bare[kind], many[kind])}.`,
      lastGoesIn: (places, kind, stretch) =>
        `Die moet in ${or(places)}, anders staan er in ${stretch} drie ${many[opposite(kind)]} achter elkaar.`,
      eachNeedsOne: (stretches, kind) =>
        `${and(stretches)} hebben er elk één nodig, anders staan daar drie ${many[opposite(kind)]} achter elkaar.`,
      noneLeftFor: (cells, kind) =>
        `Er blijft er geen over voor ${and(cells)}, dus daar ${plural(cells, 'komt', 'komen')} ${others(cells, kind)}.`,
      swapOrCopy: (at, twin, disc, ring) =>
        `${line(at)} mist nog een ${bare[1]} en een ${bare[0]}. Met de ${bare[1]} in ${ring} wordt het een kopie van ${line(twin)}, dus de ${bare[1]} komt in ${disc} en de ${bare[0]} in ${ring}.`,
      onlyCopies: (cell, kind, at, twins) =>
        `Met een ${bare[kind]} in ${cell} kan ${line(at)} alleen nog een kopie van ${or(twins.map(line))} worden, en dat mag niet.`,
      noWayToFinish: (cell, kind, at) =>
        `Met een ${bare[kind]} in ${cell} krijgt ${line(at)} hoe dan ook drie dezelfde achter elkaar of te veel van één soort.`,
      supposePiece: (cell, kind) => `Stel dat in ${cell} een ${bare[kind]} staat.`,
      twoForce: (two, kind, forced) =>
        `Door de ${many[kind]} in ${and(two)} ${plural(forced, 'komt', 'komen')} in ${and(forced)} ${others(forced, kind)}.`,
      shareForces: (at, kind, share, forced) =>
        `${line(at)} heeft nu ${share} ${plural(share, bare[kind], many[kind])}, dus in ${and(forced)} ${plural(forced, 'komt', 'komen')} ${others(forced, kind)}.`,
      threeTogether: (stretch, kind) =>
        `Zo staan er in ${stretch} drie ${many[kind]} achter elkaar, en dat mag niet.`,
      tooMany: (at, kind, share) => `Zo heeft ${line(at)} te veel ${many[kind]}: het maximum is ${share}.`,
      sameLines: (lines) => `Zo zijn ${and(lines.map(line))} gelijk, en dat mag niet.`,
      nowOnlyCopies: (at, twins) =>
        `Maar dan kan ${line(at)} alleen nog een kopie van ${or(twins.map(line))} worden, en dat mag niet.`,
      cannotFinish: (at) => `Dat is er één te veel, dus ${line(at)} is niet af te maken.`,
      soPiece: (cell, kind) => `In ${cell} komt dus een ${bare[kind]}.`,
      revealPiece: (cell, kind) => `Hier is één vakje uit de oplossing: in ${cell} staat een ${bare[kind]}.`,

      lookAtSigns: (at) => `Kijk naar de tekens in ${line(at)}.`,
      countWithSigns: (at) => `Tel wat ${line(at)} nog nodig heeft, en let op de tekens.`,
      signMeans: (same) =>
        `Een ${same ? '= verbindt twee dezelfde' : '× verbindt twee verschillende'} symbolen.`,
      acrossSign: (from, kind, same, to) =>
        `Door de ${bare[kind]} in ${from} en het ${same ? '=' : cross} komt in ${to} ${same ? `ook een ${bare[kind]}` : `een ${bare[opposite(kind)]}`}.`,
      equalPair: (pair, beside, kind, forced) =>
        `Het = maakt van ${and(pair)} een duo. Twee ${many[kind]} naast die in ${beside} zijn er drie achter elkaar, dus in ${and(forced)} ${plural(forced, 'komt', 'komen')} ${others(forced, kind)}.`,
      crossesHoldOne: (stretches, kind) =>
        `${plural(stretches, 'Het', 'Elk')} ${cross} in ${and(stretches)} krijgt hoe dan ook één ${bare[kind]}.`,
      equalsHoldsTwo: (stretch, kind) =>
        `Door het = krijgt ${stretch} hoe dan ook twee ${many[kind]}: in het midden of aan beide uiteinden.`,
      stretchNeedsOne: (stretch, kind) =>
        `${stretch} heeft er één nodig, anders staan daar drie ${many[opposite(kind)]} achter elkaar.`,
      equalsTakesTwo: (pair, kind, forced) =>
        `Het = tussen ${and(pair)} zou twee ${many[kind]} kosten. Dat is er één te veel, dus in ${and(forced)} ${plural(forced, 'komt', 'komen')} ${others(forced, kind)}.`,
      mustKeep: (at, signs) => `${line(at)} moet voldoen aan ${and(signs.map(sign))}.`,
      breaksSign: (broken) => `Dat botst met ${sign(broken)}.`,

      checkRegion: (region) => `In het blok van ${region} klopt iets niet.`,
      checkNotes: (region) => `Controleer de notities in het blok van ${region}.`,
      lookAtRegion: (region) => `Kijk naar het blok van ${region}.`,
      lookForPlace: (region) => `In het blok van ${region} heeft één cijfer nog maar één plek.`,
      lookForCell: (region) => `In het blok van ${region} past in één vakje nog maar één cijfer.`,
      lookAtEdges: (region) =>
        `Kijk waar elk cijfer in het blok van ${region} kan staan, en wat die vakjes raken.`,
      compareInside: (region) => `Vergelijk de kandidaten in het blok van ${region}.`,
      compareAround: (region) =>
        `Vergelijk de kandidaten van vakjes die elkaar raken, in en rond het blok van ${region}.`,
      tryInRegion: (region) => `Probeer een vakje met twee kandidaten in het blok van ${region}.`,
      tryFurther: (region) =>
        `Probeer een cijfer in het blok van ${region}, en redeneer verder met alle technieken die je kent.`,
      wrongDigit: (cell, digit) => `De ${digit} in ${cell} is fout.`,
      wrongDigitUnseen: (cell, digit) =>
        `De ${digit} in ${cell} overtreedt nog geen regel, maar zo komt de puzzel niet uit.`,
      repeated: (cells, digit) =>
        `${and(cells)} liggen in hetzelfde blok en kunnen dus niet allebei ${digit} zijn.`,
      touchingAlike: (cells, digit) => `${and(cells)} raken elkaar en kunnen dus niet allebei ${digit} zijn.`,
      lostNote: (cell, digits) =>
        `In de notities van ${cell} ${plural(digits, 'ontbreekt', 'ontbreken')} de ${and(digits)}, terwijl geen cijfer op het bord die uitsluit. Zet ${plural(digits, 'hem', 'ze')} terug.`,
      moreLostNotes: (count) =>
        `Doe hetzelfde in ${plural(count, 'één ander vakje', `${count} andere vakjes`)}.`,
      loneCell: (cell) => `${cell} is een blok van één vakje, dus daar komt de 1.`,
      lastCell: (cell, digit) =>
        `${cell} is het laatste lege vakje van zijn blok, en alleen de ${digit} ontbreekt nog.`,
      needsDigit: (region, digit) => `Het blok van ${region} mist nog een ${digit}.`,
      keptOut: (cells, by) => `In ${or(cells)} zou hij ${entries([by])} raken.`,
      rulesOut: (by, cells) => `${entries([by])} sluit de ${by[0]} in ${and(cells)} uit.`,
      notedOut: (cells, digits) => `De notities in ${and(cells)} sluiten de ${and(digits)} uit.`,
      struckInStep: (step, cells, digits) => `Stap ${step} sloot de ${and(digits)} in ${and(cells)} uit.`,
      onlyPlace: (cell, digit) => `Voor de ${digit} blijft alleen ${cell} over.`,
      cellRange: (cell, size) => `In ${cell} hoort een cijfer van 1 tot en met ${size}.`,
      regionHas: (digits) => `Het blok bevat al de ${and(digits)}.`,
      cellTouches: (cell, list) => `${cell} raakt ${entries(list)}.`,
      onlyDigit: (cell, digit) => `Voor ${cell} blijft alleen de ${digit} over.`,
      pointing: (digit, places, touched) =>
        `Hij kan alleen in ${or(places)}. In elk geval raakt hij ${and(touched)}, dus daar kan geen ${digit} staan.`,
      pointingTogether: (region, digits, places, touched) =>
        `In het blok van ${region} kunnen de ${and(digits)} alleen in ${or(places)}. ${and(touched)} ${plural(touched, 'raakt', 'raken')} al die vakjes, dus daar kan geen ${or(digits)} staan.`,
      nakedSubset: (cells, digits) =>
        `In ${and(cells)} passen alleen ${and(digits)}. Daarmee zijn die cijfers in hun blok vergeven.`,
      hiddenSubset: (region, cells, digits) =>
        `In het blok van ${region} passen de cijfers ${and(digits)} alleen in ${and(cells)}. Voor andere is daar geen plaats meer.`,
      touchingSubset: (cells, digits, seeing) =>
        `${and(cells)} raken elkaar en kunnen alleen ${or(digits)} zijn, dus samen gebruiken ze die cijfers op. Elk ervan raakt ${and(seeing)} of ligt in hetzelfde blok.`,
      soNot: (cells, digits) => `In ${and(cells)} kan dus geen ${or(digits)} staan.`,
      supposeDigit: (cell, candidates, digit) => `${cell} is ${or(candidates)}. Stel dat het ${digit} is.`,
      supposePlace: (region, digit, places, cell) =>
        `In het blok van ${region} staat de ${digit} in ${or(places)}. Stel dat hij in ${cell} staat.`,
      supposeCandidate: (cell, digit) => `Stel dat ${cell} een ${digit} is.`,
      leavesDigit: (causes, cell, digit) =>
        `Door ${entries(causes)} blijft voor ${cell} alleen de ${digit} over.`,
      leavesPlace: (causes, cell, digit) =>
        `Door ${entries(causes)} is ${cell} de enige plek voor de ${digit} in zijn blok.`,
      leavesNoDigit: (causes, cell) =>
        `Maar door ${entries(causes)} blijft er geen cijfer over voor ${cell}.`,
      leavesNoPlace: (causes, region, digit) =>
        `Maar door ${entries(causes)} heeft het blok van ${region} geen plek meer voor de ${digit}.`,
      nowOnlyDigit: (cell, digit) => `Nu blijft voor ${cell} alleen de ${digit} over.`,
      nowOnlyPlace: (cell, digit) => `Nu is ${cell} de enige plek voor de ${digit} in zijn blok.`,
      nowPoints: (region, digit, places, touched) =>
        `Nu kan de ${digit} van het blok van ${region} alleen in ${or(places)}, waar hij ${and(touched)} raakt. Daar kan dus geen ${digit} staan.`,
      nowNoDigit: (cell) => `Maar dan blijft er geen cijfer over voor ${cell}.`,
      nowNoPlace: (region, digit) => `Maar dan heeft het blok van ${region} geen plek meer voor de ${digit}.`,
      soDigit: (cell, digit) => `In ${cell} komt dus de ${digit}.`,
      revealDigit: (cell, digit) => `Hier is één vakje uit de oplossing: in ${cell} staat de ${digit}.`,

      verdictUnique: () => 'Eén oplossing',
      verdictNone: () => 'Geen oplossing',
      verdictSeveral: () => 'Meerdere oplossingen',
      verdictUnknown: () => 'Niet vast te stellen',
      verdictUnfinished: () => 'Er ontbreken blokken',
      foundByLogic: () => 'Die is met logica alleen te vinden, zonder gokken.',
      beyondTechniques: () => 'De technieken van het niveau expert zijn niet genoeg om die te vinden.',
      gaveUp: () => 'Het zoeken stopte voordat de oplossingen geteld waren.',
      reasoningFails: () => 'Wat uit de gegevens volgt, loopt dood.',
      searchFails: () => 'Er is nog geen regel overtreden, maar elk vervolg loopt dood.',
      solutionsDiffer: (cells, more) =>
        `Twee ervan verschillen in ${and(more ? [...cells, `${more} andere vakjes`] : cells)}. Misschien ontbreekt er een gegeven of is er een fout, daar of ergens anders.`,
      runTooLong: (stretch, kind) => `In ${stretch} staan meer dan twee ${many[kind]} achter elkaar.`,
      lineOverfull: (at, kind, share) => `${line(at)} heeft te veel ${many[kind]}: het maximum is ${share}.`,
      linesEqual: (lines) => `${and(lines.map(line))} zijn gelijk.`,
      lineUnfinishable: (at) =>
        `${line(at)} krijgt hoe dan ook drie dezelfde achter elkaar of te veel van één soort.`,
      signBroken: (broken) => `${sign(broken)} klopt niet.`,
      digitsTouch: (cells) => `De gelijke cijfers in ${and(cells)} raken elkaar.`,
      digitRepeats: (cells) => `${and(cells)} hebben hetzelfde cijfer in één blok.`,
      digitTooHigh: (cell, digit) => `Het blok van ${cell} is te klein voor een ${digit}.`,
      regionTooLarge: (cell, size) => `Het blok van ${cell} heeft ${size} vakjes, maar het maximum is 9.`,
      noDigitLeft: (cell) => `Voor ${cell} blijft geen cijfer over.`,
      noPlaceLeft: (region, digit) => `In het blok van ${region} is geen plaats voor de ${digit}.`,
      suspectGivens: (cells, more) =>
        `Zoek een vergissing in ${or(more ? [...cells, `${more} andere vakjes`] : cells)}: zonder dat gegeven is er wel een oplossing.`,
      compareGivens: () => 'Vergelijk de gegevens met het origineel.',
      compareGivensAndSigns: () => 'Vergelijk de gegevens en de tekens met het origineel.',
      compareGivensAndBorders: () => 'Vergelijk de gegevens en de blokranden met het origineel.',
      repairsFollow: (count) =>
        plural(
          count,
          'Met deze wijziging is er precies één oplossing. Vergelijk die met het origineel:',
          'Elk van deze wijzigingen geeft op zichzelf precies één oplossing. Vergelijk ze met het origineel:',
        ),
      repairPiece: (cell, kind) => `Zet een ${bare[kind]} in ${cell}.`,
      repairDigit: (cell, digit) => `Verander ${cell} in ${digit}.`,
      repairRemove: (cell) => `Maak ${cell} leeg.`,
      repairMove: (cell, neighbour) => `Voeg ${cell} bij het blok van ${neighbour}.`,
      repairJoin: (cell, neighbours) => `Voeg de blokken van ${and(neighbours)} samen, met ${cell} erbij.`,
      repairSeparate: (cell) => `Maak van ${cell} een eigen blok.`,
      repairSign: ([mark, cells]) => `Verander het teken tussen ${and(cells)} in ${mark}.`,
      repairRemoveSign: (removed) => `Haal ${sign(removed)} weg.`,
      repairExtraDisc: () => `Eis in elke lijn één ${bare[1]} meer dan ${many[0]}, zoals sommige uitgevers.`,
      repairEitherExtra: () => 'Laat vrij van welke soort een lijn er één meer heeft.',
      repairAllowEqual: () => 'Sta gelijke rijen en kolommen toe, zoals sommige uitgevers.',
      repairForbidEqual: () => 'Verbied gelijke rijen en kolommen, zoals de meeste uitgevers.',
    };
  },
};
