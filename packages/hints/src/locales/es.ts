import { grammarOf } from '@puzzles/grid/internal';
import {
  opposite,
  type NamedEntry,
  type NamedLine,
  type NamedSign,
  type Piece,
  type Wording,
} from '../wording';

const { and, or, plural } = grammarOf('es');

/** The ring, then the disc. */
const PIECES = {
  shapes: {
    a: ['un aro', 'un disco'],
    the: ['el aro', 'el disco'],
    many: ['aros', 'discos'],
    those: 'los',
    together: 'seguidos',
  },
  digits: {
    a: ['un 0', 'un 1'],
    the: ['el 0', 'el 1'],
    many: ['ceros', 'unos'],
    those: 'los',
    together: 'seguidos',
  },
  letters: {
    a: ['una O', 'una X'],
    the: ['la O', 'la X'],
    many: ['O', 'X'],
    those: 'las',
    together: 'seguidas',
  },
};

const line = ({ direction, name }: NamedLine): string =>
  `${direction === 'row' ? 'la fila' : 'la columna'} ${name}`;
const numbers = (digits: number[]): string => and(digits.map((digit) => `el ${digit}`));
const sign = ([mark, cells]: NamedSign): string => `el ${mark} entre ${and(cells)}`;
const entries = (list: NamedEntry[]): string => and(list.map(([digit, cell]) => `el ${digit} de ${cell}`));
const leave = (causes: NamedEntry[]): string => `${entries(causes)} ${plural(causes, 'deja', 'dejan')}`;

/** Spanish. */
export const messages: Wording = {
  locale: 'es',
  titles: {
    mistake: 'Hay un error',
    'lost-note': 'Falta una nota',
    solved: 'Resuelto',
    stuck: 'Ningún paso a la vista',
    'last-cell': 'Última casilla',
    'lone-cell': 'Casilla única',
  },
  techniques: {
    takuzu: {
      pair: 'Pareja',
      gap: 'Hueco',
      sign: 'Signo',
      'equal-pair': 'Pareja igual',
      count: 'Recuento',
      'last-of-kind': 'Última ficha',
      'twin-lines': 'Líneas gemelas',
      'two-of-kind': 'Dos últimas fichas',
      'line-analysis': 'Análisis de línea',
      'what-if': '¿Y si…?',
      'deep-what-if': '¿Y si…? a fondo',
    },
    suguru: {
      'hidden-single': 'Único oculto',
      'naked-single': 'Único desnudo',
      pointing: 'Cerco',
      'naked-pair': 'Pareja desnuda',
      'hidden-pair': 'Pareja oculta',
      'naked-triple': 'Trío desnudo',
      'hidden-triple': 'Trío oculto',
      'touching-pair': 'Pareja vecina',
      'touching-triple': 'Trío vecino',
      'what-if': '¿Y si…?',
      'deep-what-if': '¿Y si…? a fondo',
    },
  },
  messages(symbols) {
    const { a, the, many, those, together } = PIECES[symbols];
    const counted = (count: number, kind: Piece): string => plural(count, a[kind], `${count} ${many[kind]}`);
    // Beside the letter X, a bare × would read as a piece.
    const cross = symbols === 'letters' ? 'signo ×' : '×';
    const others = (cells: string[], kind: Piece): string =>
      plural(cells, a[opposite(kind)], many[opposite(kind)]);
    return {
      nothingLeft: () => 'No queda nada por descubrir.',
      solved: () => 'Todas las casillas están llenas y se cumplen todas las reglas.',
      nowhereToLook: () => 'No hay ningún sitio sencillo por donde seguir.',
      stuck: () =>
        'Hasta aquí todo está bien, pero el siguiente paso exige algo más que las técnicas que enseñan las pistas.',
      moreMistakes: (count) =>
        plural(count, 'Hay otra casilla incorrecta.', `Hay otras ${count} casillas incorrectas.`),

      checkLine: (at) => `Algo falla en ${line(at)}.`,
      lookAlong: (at) => `Fíjate en ${line(at)}.`,
      countAlong: (at) => `Cuenta lo que le falta a ${line(at)}.`,
      compareLine: (at) => `Compara ${line(at)} con las que ya están completas.`,
      tryInLine: (at) => `Prueba una jugada en ${line(at)} y mira qué pasa.`,
      wrongPiece: (cell, kind) => `${the[kind]} de ${cell} es un error.`,
      wrongPieceUnseen: (cell, kind) =>
        `${the[kind]} de ${cell} aún no incumple ninguna regla, pero impide completar la cuadrícula.`,
      pair: (pair, kind, ends) =>
        `En ${and(pair)} hay ${many[kind]}. No puede haber tres iguales seguidos, así que en ${and(ends)} ${plural(ends, 'va', 'van')} ${others(ends, kind)}.`,
      gap: (sides, kind, cell) =>
        `En ${and(sides)} hay ${many[kind]}. No puede haber tres iguales seguidos, así que en medio, en ${cell}, va ${a[opposite(kind)]}.`,
      fullShare: (at, kind, share, rest) =>
        `${line(at)} ya tiene ${counted(share, kind)}, el máximo permitido, así que en ${and(rest)} ${plural(rest, 'va', 'van')} ${others(rest, kind)}.`,
      room: (at, kind, room) =>
        `En ${line(at)} solo ${plural(room, 'cabe', 'caben')} ${counted(room, kind)} más.`,
      lastGoesIn: (places, kind, stretch) =>
        `Tiene que ir en ${or(places)}; si no, habría tres ${many[opposite(kind)]} ${together} en ${stretch}.`,
      eachNeedsOne: (stretches, kind) =>
        `Los tramos ${and(stretches)} necesitan ${a[kind]} cada uno; si no, habría tres ${many[opposite(kind)]} ${together}.`,
      noneLeftFor: (cells, kind) =>
        `No quedan más para ${and(cells)}, donde ${plural(cells, 'va', 'van')} ${others(cells, kind)}.`,
      swapOrCopy: (at, twin, disc, ring) =>
        `A ${line(at)} le faltan ${a[1]} y ${a[0]}. Con ${the[1]} en ${ring} sería igual que ${line(twin)}, así que ${the[1]} va en ${disc} y ${the[0]} en ${ring}.`,
      onlyCopies: (cell, kind, at, twins) =>
        `Con ${a[kind]} en ${cell}, ${line(at)} solo podría acabar igual que ${or(twins.map(line))}, y eso no está permitido.`,
      noWayToFinish: (cell, kind, at) =>
        `Con ${a[kind]} en ${cell}, ${line(at)} siempre acabaría con tres iguales seguidos o con demasiadas fichas de un tipo.`,
      supposePiece: (cell, kind) => `Supón que en ${cell} va ${a[kind]}.`,
      twoForce: (two, kind, forced) =>
        `${those} ${many[kind]} de ${and(two)} obligan a poner ${others(forced, kind)} en ${and(forced)}.`,
      shareForces: (at, kind, share, forced) =>
        `${line(at)} llega a ${counted(share, kind)}, lo que obliga a poner ${others(forced, kind)} en ${and(forced)}.`,
      threeTogether: (stretch, kind) =>
        `Así quedan tres ${many[kind]} ${together} en ${stretch}, y eso no está permitido.`,
      tooMany: (at, kind, share) => `Así ${line(at)} pasa del máximo de ${counted(share, kind)}.`,
      sameLines: (lines) => `Así ${and(lines.map(line))} quedan iguales, y eso no está permitido.`,
      nowOnlyCopies: (at, twins) =>
        `Pero entonces ${line(at)} solo podría acabar igual que ${or(twins.map(line))}, y eso no está permitido.`,
      cannotFinish: (at) => `No hay sitio para tanto, así que ${line(at)} no se puede completar.`,
      soPiece: (cell, kind) => `Por tanto, en ${cell} va ${a[kind]}.`,
      revealPiece: (cell, kind) => `Aquí tienes una casilla de la solución: en ${cell} va ${a[kind]}.`,

      lookAtSigns: (at) => `Fíjate en los signos de ${line(at)}.`,
      countWithSigns: (at) => `Cuenta lo que le falta a ${line(at)}, sin olvidar sus signos.`,
      signMeans: (same) => `Un ${same ? '= une dos fichas iguales' : '× une dos fichas distintas'}.`,
      acrossSign: (from, kind, same, to) =>
        `Por el ${same ? '=' : cross}, ${the[kind]} de ${from} obliga a poner ${same ? `también ${a[kind]}` : a[opposite(kind)]} en ${to}.`,
      equalPair: (pair, beside, kind, forced) =>
        `El = hace de ${and(pair)} una pareja. Con dos ${many[kind]} junto a ${beside} habría tres ${together}, así que en ${and(forced)} ${plural(forced, 'va', 'van')} ${others(forced, kind)}.`,
      crossesHoldOne: (stretches, kind) =>
        `${plural(stretches, 'El', 'Cada')} ${cross} de ${and(stretches)} lleva ${a[kind]}, vaya como vaya.`,
      equalsHoldsTwo: (stretch, kind) =>
        `Por su =, el tramo ${stretch} siempre lleva dos ${many[kind]}: en el centro o en los dos extremos.`,
      stretchNeedsOne: (stretch, kind) =>
        `El tramo ${stretch} necesita ${a[kind]}; si no, habría tres ${many[opposite(kind)]} ${together}.`,
      equalsTakesTwo: (pair, kind, forced) =>
        `El = entre ${and(pair)} se llevaría dos ${many[kind]}, y no caben, así que en ${and(forced)} ${plural(forced, 'va', 'van')} ${others(forced, kind)}.`,
      mustKeep: (at, signs) => `${line(at)} tiene que respetar ${and(signs.map(sign))}.`,
      breaksSign: (broken) => `Así no se cumple ${sign(broken)}.`,

      checkRegion: (region) => `Algo falla en la región de ${region}.`,
      checkNotes: (region) => `Revisa las notas de la región de ${region}.`,
      lookAtRegion: (region) => `Fíjate en la región de ${region}.`,
      lookForPlace: (region) => `En la región de ${region}, a un número solo le queda un sitio.`,
      lookForCell: (region) => `En la región de ${region}, una casilla solo admite un número.`,
      lookAtEdges: (region) =>
        `Mira dónde cabe cada número en la región de ${region} y qué casillas tocan esos sitios.`,
      compareInside: (region) => `Compara los candidatos de la región de ${region}.`,
      compareAround: (region) =>
        `Compara los candidatos de casillas vecinas en la región de ${region} y a su alrededor.`,
      tryInRegion: (region) => `Prueba una casilla con dos candidatos en la región de ${region}.`,
      tryFurther: (region) =>
        `Prueba un número en la región de ${region} y síguelo con todas las técnicas que conozcas.`,
      wrongDigit: (cell, digit) => `El ${digit} de ${cell} es un error.`,
      wrongDigitUnseen: (cell, digit) =>
        `El ${digit} de ${cell} aún no incumple ninguna regla, pero impide completar la cuadrícula.`,
      repeated: (cells, digit) =>
        `${and(cells)} comparten región, así que no pueden llevar las dos un ${digit}.`,
      touchingAlike: (cells, digit) =>
        `${and(cells)} se tocan, así que no pueden llevar las dos un ${digit}.`,
      lostNote: (cell, digits) =>
        `En las notas de ${cell} ${plural(digits, 'falta', 'faltan')} ${numbers(digits)}, que ningún número de la cuadrícula descarta. Vuelve a ${plural(digits, 'anotarlo', 'anotarlos')}.`,
      moreLostNotes: (count) =>
        `Haz lo mismo en ${plural(count, 'otra casilla', `otras ${count} casillas`)}.`,
      loneCell: (cell) => `${cell} es una región de una sola casilla, así que lleva el 1.`,
      lastCell: (cell, digit) => `${cell} es la última casilla vacía de su región, y solo falta el ${digit}.`,
      needsDigit: (region, digit) => `A la región de ${region} aún le falta el ${digit}.`,
      keptOut: (cells, by) =>
        `No puede ir en ${or(cells)}, que ${plural(cells, 'toca', 'tocan')} ${entries([by])}.`,
      rulesOut: (by, cells) => `${entries([by])} descarta el ${by[0]} en ${and(cells)}.`,
      notedOut: (cells, digits) => `Las notas de ${and(cells)} descartan ${numbers(digits)}.`,
      struckInStep: (step, cells, digits) => `El paso ${step} descartó ${numbers(digits)} en ${and(cells)}.`,
      onlyPlace: (cell, digit) => `Solo queda ${cell} para el ${digit}.`,
      cellRange: (cell, size) => `${cell} necesita un número del 1 al ${size}.`,
      regionHas: (digits) => `Su región ya tiene ${numbers(digits)}.`,
      cellTouches: (cell, list) => `${cell} toca ${entries(list)}.`,
      onlyDigit: (cell, digit) => `Solo queda el ${digit} para ${cell}.`,
      pointing: (digit, places, touched) =>
        `Solo puede ir en ${or(places)}. Vaya donde vaya, toca ${and(touched)}, que por tanto no ${plural(touched, 'puede', 'pueden')} ser ${digit}.`,
      pointingTogether: (region, digits, places, touched) =>
        `En la región de ${region}, ${numbers(digits)} solo caben en ${or(places)}. ${and(touched)} ${plural(touched, 'toca', 'tocan')} todas esas casillas, así que no ${plural(touched, 'puede', 'pueden')} ser ${or(digits)}.`,
      nakedSubset: (cells, digits) =>
        `${and(cells)} solo admiten ${or(digits)}, así que se reparten esos números de su región.`,
      hiddenSubset: (region, cells, digits) =>
        `En la región de ${region}, los números ${and(digits)} solo caben en ${and(cells)}, donde no queda sitio para otros.`,
      touchingSubset: (cells, digits, seeing) =>
        `${and(cells)} se tocan entre sí y solo admiten ${or(digits)}, así que se reparten esos números. Cada una toca ${and(seeing)} o está en su misma región.`,
      soNot: (cells, digits) =>
        `Por tanto, ${and(cells)} no ${plural(cells, 'puede', 'pueden')} ser ${or(digits)}.`,
      supposeDigit: (cell, candidates, digit) => `${cell} es ${or(candidates)}. Supón que es ${digit}.`,
      supposePlace: (region, digit, places, cell) =>
        `En la región de ${region}, el ${digit} va en ${or(places)}. Supón que va en ${cell}.`,
      supposeCandidate: (cell, digit) => `Supón que ${cell} es ${digit}.`,
      leavesDigit: (causes, cell, digit) => `${leave(causes)} solo el ${digit} para ${cell}.`,
      leavesPlace: (causes, cell, digit) =>
        `${leave(causes)} ${cell} como único sitio para el ${digit} en su región.`,
      leavesNoDigit: (causes, cell) => `Pero entonces ${leave(causes)} ${cell} sin ningún número posible.`,
      leavesNoPlace: (causes, region, digit) =>
        `Pero entonces ${leave(causes)} la región de ${region} sin sitio para el ${digit}.`,
      nowOnlyDigit: (cell, digit) => `Ahora solo queda el ${digit} para ${cell}.`,
      nowOnlyPlace: (cell, digit) => `Ahora ${cell} es el único sitio para el ${digit} en su región.`,
      nowPoints: (region, digit, places, touched) =>
        `Ahora el ${digit} de la región de ${region} solo cabe en ${or(places)}, donde toca ${and(touched)}, que por tanto no ${plural(touched, 'puede', 'pueden')} ser ${digit}.`,
      nowNoDigit: (cell) => `Pero entonces no queda ningún número para ${cell}.`,
      nowNoPlace: (region, digit) => `Pero entonces la región de ${region} no tiene sitio para el ${digit}.`,
      soDigit: (cell, digit) => `Por tanto, en ${cell} va el ${digit}.`,
      revealDigit: (cell, digit) => `Aquí tienes una casilla de la solución: en ${cell} va el ${digit}.`,

      verdictUnique: () => 'Solución única',
      verdictNone: () => 'Sin solución',
      verdictSeveral: () => 'Varias soluciones',
      verdictUnknown: () => 'Demasiado difícil de saber',
      verdictUnfinished: () => 'Faltan regiones',
      foundByLogic: () => 'Se encuentra solo con lógica, sin adivinar.',
      beyondTechniques: () => 'Para encontrarla no bastan las técnicas del nivel experto.',
      gaveUp: () => 'La búsqueda se ha detenido antes de contar las soluciones.',
      reasoningFails: () => 'Razonando a partir de las casillas fijas se llega a un callejón sin salida.',
      searchFails: () =>
        'Aún no se incumple ninguna regla, pero todos los caminos acaban en un callejón sin salida.',
      solutionsDiffer: (cells, more) =>
        `Dos de ellas difieren en ${and(more ? [...cells, `${more} casillas más`] : cells)}. Puede que una casilla fija falte o esté mal, ahí o en otro sitio.`,
      runTooLong: (stretch, kind) => `Hay más de dos ${many[kind]} ${together} en ${stretch}.`,
      lineOverfull: (at, kind, share) => `${line(at)} pasa del máximo de ${counted(share, kind)}.`,
      linesEqual: (lines) => `${and(lines.map(line))} son iguales.`,
      lineUnfinishable: (at) =>
        `${line(at)} siempre acabaría con tres iguales seguidos o con demasiadas fichas de un tipo.`,
      signBroken: (broken) => `No se cumple ${sign(broken)}.`,
      digitsTouch: (cells) => `Los números iguales de ${and(cells)} se tocan.`,
      digitRepeats: (cells) => `${and(cells)} tienen el mismo número en una misma región.`,
      digitTooHigh: (cell, digit) => `La región de ${cell} es demasiado pequeña para su ${digit}.`,
      regionTooLarge: (cell, size) => `La región de ${cell} tiene ${size} casillas, y el máximo es 9.`,
      noDigitLeft: (cell) => `No queda ningún número para ${cell}.`,
      noPlaceLeft: (region, digit) => `La región de ${region} no tiene sitio para su ${digit}.`,
      suspectGivens: (cells, more) =>
        `Busca un despiste en ${or(more ? [...cells, `${more} casillas más`] : cells)}: sin esa casilla fija hay solución.`,
      compareGivens: () => 'Compara las casillas fijas con el original.',
      compareGivensAndSigns: () => 'Compara las casillas fijas y los signos con el original.',
      compareGivensAndBorders: () => 'Compara las casillas fijas y los bordes con el original.',
      repairsFollow: (count) =>
        plural(
          count,
          'Con este cambio tiene solución única. Compruébalo con el original:',
          'Con cualquiera de estos cambios tiene solución única. Compruébalos con el original:',
        ),
      repairPiece: (cell, kind) => `Poner ${a[kind]} en ${cell}.`,
      repairDigit: (cell, digit) => `Cambiar ${cell} por un ${digit}.`,
      repairRemove: (cell) => `Vaciar ${cell}.`,
      repairMove: (cell, neighbour) => `Pasar ${cell} a la región de ${neighbour}.`,
      repairJoin: (cell, neighbours) =>
        `Unir las regiones de ${and(neighbours)} y pasar ${cell} a la nueva región.`,
      repairSeparate: (cell) => `Hacer de ${cell} una región aparte.`,
      repairSign: ([mark, cells]) => `Cambiar el signo entre ${and(cells)} por un ${mark}.`,
      repairRemoveSign: (removed) => `Quitar ${sign(removed)}.`,
      repairExtraDisc: () => `Exigir ${a[1]} más que ${many[0]} en cada línea, como algunas editoriales.`,
      repairEitherExtra: () => 'Permitir que la ficha de más de una línea sea de cualquier tipo.',
      repairAllowEqual: () => 'Permitir filas y columnas iguales, como algunas editoriales.',
      repairForbidEqual: () => 'Prohibir filas y columnas iguales, como la mayoría de las editoriales.',
    };
  },
};
