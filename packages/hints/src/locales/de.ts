import { grammarOf } from '@puzzles/grid/internal';
import {
  opposite,
  type NamedEntry,
  type NamedLine,
  type NamedSign,
  type Piece,
  type Wording,
} from '../wording';

const { and, or, plural } = grammarOf('de');

/** The ring, then the disc. */
const PIECES = {
  shapes: {
    a: ['ein Ring', 'ein Punkt'],
    object: ['einen Ring', 'einen Punkt'],
    the: ['der Ring', 'der Punkt'],
    many: ['Ringe', 'Punkte'],
  },
  digits: {
    a: ['eine 0', 'eine 1'],
    object: ['eine 0', 'eine 1'],
    the: ['die 0', 'die 1'],
    many: ['Nullen', 'Einsen'],
  },
  letters: { a: ['ein O', 'ein X'], object: ['ein O', 'ein X'], the: ['das O', 'das X'], many: ['O', 'X'] },
};

const line = ({ direction, name }: NamedLine): string =>
  `${direction === 'row' ? 'Zeile' : 'Spalte'} ${name}`;
const sign = ([mark, cells]: NamedSign): string => `das ${mark} zwischen ${and(cells)}`;
const entries = (list: NamedEntry[]): string => and(list.map(([digit, cell]) => `die ${digit} in ${cell}`));
const leave = (causes: NamedEntry[]): string => `${entries(causes)} ${plural(causes, 'lässt', 'lassen')}`;

/** German. */
export const messages: Wording = {
  locale: 'de',
  titles: {
    mistake: 'Ein Fehler',
    'lost-note': 'Eine Notiz fehlt',
    solved: 'Gelöst',
    stuck: 'Kein Schritt in Sicht',
    'last-cell': 'Letztes Feld',
    'lone-cell': 'Einzelfeld',
  },
  techniques: {
    takuzu: {
      pair: 'Paar',
      gap: 'Lücke',
      sign: 'Zeichen',
      'equal-pair': 'Gleiches Paar',
      count: 'Abzählen',
      'last-of-kind': 'Letzter Stein',
      'twin-lines': 'Zwillingsreihen',
      'two-of-kind': 'Letzte zwei Steine',
      'line-analysis': 'Reihenanalyse',
      'what-if': 'Was wäre, wenn',
      'deep-what-if': 'Tiefe Annahme',
    },
    suguru: {
      'hidden-single': 'Versteckter Einer',
      'naked-single': 'Nackter Einer',
      pointing: 'Zeiger',
      'naked-pair': 'Nacktes Paar',
      'hidden-pair': 'Verstecktes Paar',
      'naked-triple': 'Nackter Drilling',
      'hidden-triple': 'Versteckter Drilling',
      'touching-pair': 'Nachbarpaar',
      'touching-triple': 'Nachbardrilling',
      'what-if': 'Was wäre, wenn',
      'deep-what-if': 'Tiefe Annahme',
    },
  },
  messages(symbols) {
    const { a, object, the, many } = PIECES[symbols];
    const counted = (count: number, kind: Piece): string =>
      plural(count, object[kind], `${count} ${many[kind]}`);
    // Beside the letter X, a bare × would read as a piece.
    const cross = symbols === 'letters' ? '×-Zeichen' : '×';
    const others = (cells: string[], kind: Piece): string =>
      plural(cells, object[opposite(kind)], many[opposite(kind)]);
    return {
      nothingLeft: () => 'Hier gibt es nichts mehr zu finden.',
      solved: () => 'Alle Felder sind gefüllt und alle Regeln eingehalten.',
      nowhereToLook: () => 'Es gibt keine einfache Stelle zum Weitermachen.',
      stuck: () =>
        'Bisher stimmt alles, doch der nächste Schritt verlangt mehr als die Techniken, die diese Tipps erklären.',
      moreMistakes: (count) =>
        plural(
          count,
          'Ein weiteres Feld ist ebenfalls falsch.',
          `${count} weitere Felder sind ebenfalls falsch.`,
        ),

      checkLine: (at) => `In ${line(at)} stimmt etwas nicht.`,
      lookAlong: (at) => `Sehen Sie sich ${line(at)} an.`,
      countAlong: (at) => `Zählen Sie, was in ${line(at)} noch fehlt.`,
      compareLine: (at) =>
        `Vergleichen Sie ${line(at)} mit den fertigen ${at.direction === 'row' ? 'Zeilen' : 'Spalten'}.`,
      tryInLine: (at) => `Probieren Sie in ${line(at)} einen Zug aus und sehen Sie, was daraus folgt.`,
      wrongPiece: (cell, kind) => `${the[kind]} in ${cell} ist falsch.`,
      wrongPieceUnseen: (cell, kind) =>
        `${the[kind]} in ${cell} verletzt noch keine Regel, doch so geht das Rätsel nicht auf.`,
      pair: (pair, kind, ends) =>
        `In ${and(pair)} stehen ${many[kind]}. Drei in Folge sind verboten, also ${plural(ends, 'braucht', 'brauchen')} ${and(ends)} ${others(ends, kind)}.`,
      gap: (sides, kind, cell) =>
        `In ${and(sides)} stehen ${many[kind]}. Drei in Folge sind verboten, also braucht ${cell} dazwischen ${object[opposite(kind)]}.`,
      fullShare: (at, kind, share, rest) =>
        `${line(at)} hat schon ${counted(share, kind)}, mehr sind nicht erlaubt. Also ${plural(rest, 'braucht', 'brauchen')} ${and(rest)} ${others(rest, kind)}.`,
      room: (at, kind, room) => `${line(at)} hat nur noch Platz für ${counted(room, kind)}.`,
      lastGoesIn: (places, kind, stretch) =>
        `Dafür kommt nur ${or(places)} infrage, sonst stünden in ${stretch} drei ${many[opposite(kind)]} in Folge.`,
      eachNeedsOne: (stretches, kind) =>
        `${and(stretches)} brauchen je ${object[kind]}, sonst stünden dort drei ${many[opposite(kind)]} in Folge.`,
      noneLeftFor: (cells, kind) =>
        `Damit ${plural(cells, 'bleibt', 'bleiben')} für ${and(cells)} nur ${plural(cells, a[opposite(kind)], many[opposite(kind)])}.`,
      swapOrCopy: (at, twin, disc, ring) =>
        `In ${line(at)} fehlen noch ${a[1]} und ${a[0]}. Stünde ${the[1]} in ${ring}, wäre sie eine Kopie von ${line(twin)}. Also gehört ${the[1]} in ${disc} und ${the[0]} in ${ring}.`,
      onlyCopies: (cell, kind, at, twins) =>
        `Stünde in ${cell} ${a[kind]}, ließe sich ${line(at)} nur als Kopie von ${or(twins.map(line))} füllen, und das ist verboten.`,
      noWayToFinish: (cell, kind, at) =>
        `Stünde in ${cell} ${a[kind]}, hätte ${line(at)} am Ende immer drei gleiche Steine in Folge oder zu viele einer Sorte.`,
      supposePiece: (cell, kind) => `Angenommen, in ${cell} steht ${a[kind]}.`,
      twoForce: (two, kind, forced) =>
        `Die ${many[kind]} in ${and(two)} erzwingen ${others(forced, kind)} in ${and(forced)}.`,
      shareForces: (at, kind, share, forced) =>
        `${line(at)} hat nun ${counted(share, kind)}, das erzwingt ${others(forced, kind)} in ${and(forced)}.`,
      threeTogether: (stretch, kind) =>
        `Damit stehen in ${stretch} drei ${many[kind]} in Folge, und das ist verboten.`,
      tooMany: (at, kind, share) =>
        `Damit hat ${line(at)} zu viele ${many[kind]}: Die Grenze liegt bei ${share}.`,
      sameLines: (lines) => `Damit sind ${and(lines.map(line))} gleich, und das ist verboten.`,
      nowOnlyCopies: (at, twins) =>
        `Dann ließe sich ${line(at)} aber nur als Kopie von ${or(twins.map(line))} füllen, und das ist verboten.`,
      cannotFinish: (at) => `So viel Platz ist nicht, also lässt sich ${line(at)} nicht füllen.`,
      soPiece: (cell, kind) => `Also gehört in ${cell} ${a[kind]}.`,
      revealPiece: (cell, kind) => `Hier ist ein Feld aus der Lösung: In ${cell} steht ${a[kind]}.`,

      lookAtSigns: (at) => `Sehen Sie sich die Zeichen in ${line(at)} an.`,
      countWithSigns: (at) => `Zählen Sie, was in ${line(at)} noch fehlt, und achten Sie auf die Zeichen.`,
      signMeans: (same) =>
        `Ein ${same ? '= verbindet zwei gleiche' : '× verbindet zwei verschiedene'} Steine.`,
      acrossSign: (from, kind, same, to) =>
        `${the[kind]} in ${from} erzwingt über das ${same ? '=' : cross} ${same ? `ebenfalls ${object[kind]}` : object[opposite(kind)]} in ${to}.`,
      equalPair: (pair, beside, kind, forced) =>
        `Das = macht ${and(pair)} zu einem Paar. Zwei ${many[kind]} wären dort mit ${beside} drei in Folge, also ${plural(forced, 'braucht', 'brauchen')} ${and(forced)} ${others(forced, kind)}.`,
      crossesHoldOne: (stretches, kind) =>
        `${plural(stretches, 'Das', 'Jedes')} ${cross} in ${and(stretches)} braucht so oder so genau ${object[kind]}.`,
      equalsHoldsTwo: (stretch, kind) =>
        `${stretch} enthält wegen des = so oder so zwei ${many[kind]}: in der Mitte oder an beiden Enden.`,
      stretchNeedsOne: (stretch, kind) =>
        `${stretch} braucht ${object[kind]}, sonst stünden dort drei ${many[opposite(kind)]} in Folge.`,
      equalsTakesTwo: (pair, kind, forced) =>
        `Das = zwischen ${and(pair)} bräuchte gleich zwei ${many[kind]}. So viel Platz ist nicht, also ${plural(forced, 'braucht', 'brauchen')} ${and(forced)} ${others(forced, kind)}.`,
      mustKeep: (at, signs) => `${line(at)} muss ${and(signs.map(sign))} einhalten.`,
      breaksSign: (broken) => `Das verstößt gegen ${sign(broken)}.`,

      checkRegion: (region) => `Im Gebiet von ${region} stimmt etwas nicht.`,
      checkNotes: (region) => `Prüfen Sie die Notizen im Gebiet von ${region}.`,
      lookAtRegion: (region) => `Sehen Sie sich das Gebiet von ${region} an.`,
      lookForPlace: (region) => `Im Gebiet von ${region} hat eine Zahl nur noch einen Platz.`,
      lookForCell: (region) => `Im Gebiet von ${region} passt in ein Feld nur noch eine Zahl.`,
      lookAtEdges: (region) =>
        `Prüfen Sie, wohin jede Zahl im Gebiet von ${region} passt und was diese Felder berühren.`,
      compareInside: (region) => `Vergleichen Sie die Kandidaten im Gebiet von ${region}.`,
      compareAround: (region) =>
        `Vergleichen Sie die Kandidaten benachbarter Felder im Gebiet von ${region} und ringsum.`,
      tryInRegion: (region) => `Probieren Sie im Gebiet von ${region} ein Feld mit zwei Kandidaten aus.`,
      tryFurther: (region) =>
        `Probieren Sie im Gebiet von ${region} eine Zahl aus, und verfolgen Sie sie mit allen Techniken weiter.`,
      wrongDigit: (cell, digit) => `Die ${digit} in ${cell} ist falsch.`,
      wrongDigitUnseen: (cell, digit) =>
        `Die ${digit} in ${cell} verletzt noch keine Regel, doch so geht das Rätsel nicht auf.`,
      repeated: (cells, digit) =>
        `${and(cells)} liegen im selben Gebiet und können nicht beide eine ${digit} enthalten.`,
      touchingAlike: (cells, digit) =>
        `${and(cells)} berühren sich und können nicht beide eine ${digit} enthalten.`,
      lostNote: (cell, digits) =>
        `In den Notizen von ${cell} ${plural(digits, 'fehlt', 'fehlen')} die ${and(digits)}, obwohl keine Zahl im Gitter sie ausschließt. Tragen Sie sie wieder ein.`,
      moreLostNotes: (count) =>
        `Dasselbe gilt für ${plural(count, 'ein weiteres Feld', `${count} weitere Felder`)}.`,
      loneCell: (cell) => `${cell} ist ein Gebiet aus nur einem Feld, also gehört dort die 1 hin.`,
      lastCell: (cell, digit) =>
        `${cell} ist das letzte leere Feld seines Gebiets, und es fehlt nur noch die ${digit}.`,
      needsDigit: (region, digit) => `Im Gebiet von ${region} fehlt noch die ${digit}.`,
      keptOut: (cells, by) => `In ${or(cells)} würde sie ${entries([by])} berühren.`,
      rulesOut: (by, cells) => `${entries([by])} schließt die ${by[0]} in ${and(cells)} aus.`,
      notedOut: (cells, digits) => `Die Notizen in ${and(cells)} schließen die ${and(digits)} aus.`,
      struckInStep: (step, cells, digits) =>
        `Schritt ${step} hat in ${and(cells)} die ${and(digits)} ausgeschlossen.`,
      onlyPlace: (cell, digit) => `Für die ${digit} bleibt nur ${cell}.`,
      cellRange: (cell, size) => `${cell} braucht eine Zahl von 1 bis ${size}.`,
      regionHas: (digits) => `Das Gebiet enthält schon die ${and(digits)}.`,
      cellTouches: (cell, list) => `${cell} berührt ${entries(list)}.`,
      onlyDigit: (cell, digit) => `Für ${cell} bleibt nur die ${digit}.`,
      pointing: (digit, places, touched) =>
        `Sie passt nur in ${or(places)}. In jedem Fall berührt sie ${and(touched)}, dort kann daher keine ${digit} stehen.`,
      pointingTogether: (region, digits, places, touched) =>
        `Im Gebiet von ${region} passen die ${and(digits)} nur in ${or(places)}. ${and(touched)} ${plural(touched, 'berührt', 'berühren')} all diese Felder, dort kann daher keine ${or(digits)} stehen.`,
      nakedSubset: (cells, digits) =>
        `In ${and(cells)} passen nur ${and(digits)}. Damit sind diese Zahlen in ihrem Gebiet vergeben.`,
      hiddenSubset: (region, cells, digits) =>
        `Im Gebiet von ${region} passen die Zahlen ${and(digits)} nur in ${and(cells)}. Für andere bleibt dort kein Platz.`,
      touchingSubset: (cells, digits, seeing) =>
        `${and(cells)} berühren einander und lassen nur ${and(digits)} zu, teilen diese Zahlen also unter sich auf. Jedes dieser Felder berührt ${and(seeing)} oder liegt im selben Gebiet.`,
      soNot: (cells, digits) => `Also kann in ${and(cells)} keine ${or(digits)} stehen.`,
      supposeDigit: (cell, candidates, digit) =>
        `In ${cell} steht ${or(candidates)}. Angenommen, es ist die ${digit}.`,
      supposePlace: (region, digit, places, cell) =>
        `Im Gebiet von ${region} steht die ${digit} in ${or(places)}. Angenommen, sie steht in ${cell}.`,
      supposeCandidate: (cell, digit) => `Angenommen, in ${cell} steht die ${digit}.`,
      leavesDigit: (causes, cell, digit) => `${leave(causes)} für ${cell} nur die ${digit} übrig.`,
      leavesPlace: (causes, cell, digit) =>
        `${leave(causes)} ${cell} als einzigen Platz für die ${digit} seines Gebiets übrig.`,
      leavesNoDigit: (causes, cell) => `${leave(causes)} dann aber keine Zahl für ${cell} übrig.`,
      leavesNoPlace: (causes, region, digit) =>
        `${leave(causes)} dann aber im Gebiet von ${region} keinen Platz für die ${digit}.`,
      nowOnlyDigit: (cell, digit) => `Nun bleibt für ${cell} nur die ${digit}.`,
      nowOnlyPlace: (cell, digit) => `Nun ist ${cell} der einzige Platz für die ${digit} seines Gebiets.`,
      nowPoints: (region, digit, places, touched) =>
        `Nun passt die ${digit} im Gebiet von ${region} nur in ${or(places)} und berührt so ${and(touched)}. Dort kann also keine ${digit} stehen.`,
      nowNoDigit: (cell) => `Dann bleibt aber keine Zahl für ${cell} übrig.`,
      nowNoPlace: (region, digit) => `Dann ist aber im Gebiet von ${region} kein Platz für die ${digit}.`,
      soDigit: (cell, digit) => `Also gehört in ${cell} die ${digit}.`,
      revealDigit: (cell, digit) => `Hier ist ein Feld aus der Lösung: In ${cell} steht die ${digit}.`,

      verdictUnique: () => 'Eindeutig lösbar',
      verdictNone: () => 'Keine Lösung',
      verdictSeveral: () => 'Mehrere Lösungen',
      verdictUnknown: () => 'Nicht zu entscheiden',
      verdictUnfinished: () => 'Es fehlen Gebiete',
      foundByLogic: () => 'Die Lösung lässt sich rein logisch finden, ohne zu raten.',
      beyondTechniques: () => 'Für die Lösung reichen die Techniken eines Expertenrätsels nicht aus.',
      gaveUp: () => 'Die Suche endete, bevor die Lösungen gezählt waren.',
      reasoningFails: () => 'Was aus den Vorgaben folgt, führt in eine Sackgasse.',
      searchFails: () => 'Noch ist keine Regel verletzt, aber jede Fortsetzung endet in einer Sackgasse.',
      solutionsDiffer: (cells, more) =>
        `Zwei davon unterscheiden sich in ${and(more ? [...cells, `${more} weiteren Feldern`] : cells)}. Vielleicht fehlt eine Vorgabe oder ist falsch, dort oder anderswo.`,
      runTooLong: (stretch, kind) => `In ${stretch} stehen mehr als zwei ${many[kind]} in Folge.`,
      lineOverfull: (at, kind, share) =>
        `${line(at)} hat zu viele ${many[kind]}: Die Grenze liegt bei ${share}.`,
      linesEqual: (lines) => `${and(lines.map(line))} sind gleich.`,
      lineUnfinishable: (at) =>
        `${line(at)} hätte am Ende immer drei gleiche Steine in Folge oder zu viele einer Sorte.`,
      signBroken: (broken) => `${sign(broken)} ist nicht eingehalten.`,
      digitsTouch: (cells) => `Die gleichen Zahlen in ${and(cells)} berühren sich.`,
      digitRepeats: (cells) => `${and(cells)} enthalten im selben Gebiet dieselbe Zahl.`,
      digitTooHigh: (cell, digit) => `Das Gebiet von ${cell} ist zu klein für eine ${digit}.`,
      regionTooLarge: (cell, size) => `Das Gebiet von ${cell} hat ${size} Felder, erlaubt sind höchstens 9.`,
      noDigitLeft: (cell) => `Für ${cell} bleibt keine Zahl übrig.`,
      noPlaceLeft: (region, digit) => `Im Gebiet von ${region} ist kein Platz für die ${digit}.`,
      suspectGivens: (cells, more) =>
        `Suchen Sie in ${or(more ? [...cells, `${more} weiteren Feldern`] : cells)} nach einem Übertragungsfehler: Ohne diese Vorgabe gibt es eine Lösung.`,
      compareGivens: () => 'Vergleichen Sie die Vorgaben mit dem Original.',
      compareGivensAndSigns: () => 'Vergleichen Sie die Vorgaben und die Zeichen mit dem Original.',
      compareGivensAndBorders: () => 'Vergleichen Sie die Vorgaben und die Gebietsgrenzen mit dem Original.',
      repairsFollow: (count) =>
        plural(
          count,
          'Mit dieser Änderung gibt es genau eine Lösung. Prüfen Sie sie am Original:',
          'Mit jeder einzelnen dieser Änderungen gibt es genau eine Lösung. Prüfen Sie sie am Original:',
        ),
      repairPiece: (cell, kind) => `In ${cell} ${object[kind]} setzen.`,
      repairDigit: (cell, digit) => `${cell} in ${digit} ändern.`,
      repairRemove: (cell) => `${cell} leeren.`,
      repairMove: (cell, neighbour) => `${cell} dem Gebiet von ${neighbour} zuordnen.`,
      repairJoin: (cell, neighbours) =>
        `Die Gebiete von ${and(neighbours)} verbinden und ${cell} dazunehmen.`,
      repairSeparate: (cell) => `${cell} zu einem eigenen Gebiet machen.`,
      repairSign: ([mark, cells]) => `Das Zeichen zwischen ${and(cells)} in ${mark} ändern.`,
      repairRemoveSign: (removed) => `${sign(removed)} entfernen.`,
      repairExtraDisc: () =>
        `In jeder Reihe ${object[1]} mehr als ${many[0]} verlangen, wie bei manchen Verlagen.`,
      repairEitherExtra: () => 'Offenlassen, welche Sorte in einer Reihe einen Stein mehr hat.',
      repairAllowEqual: () => 'Gleiche Zeilen und Spalten erlauben, wie bei manchen Verlagen.',
      repairForbidEqual: () => 'Gleiche Zeilen und Spalten verbieten, wie bei den meisten Verlagen.',
    };
  },
};
