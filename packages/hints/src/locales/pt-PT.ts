import { grammarOf } from '@puzzles/grid/internal';
import {
  opposite,
  type NamedEntry,
  type NamedLine,
  type NamedSign,
  type Piece,
  type Wording,
} from '../wording';

const { and, or, plural } = grammarOf('pt-PT');

/** The ring, then the disc. */
const PIECES = {
  shapes: { bare: ['anel', 'disco'], many: ['anéis', 'discos'] },
  digits: { bare: ['0', '1'], many: ['algarismos 0', 'algarismos 1'] },
  letters: { bare: ['O', 'X'], many: ['O', 'X'] },
};

const line = ({ direction, name }: NamedLine): string =>
  `${direction === 'row' ? 'linha' : 'coluna'} ${name}`;
const the = (digits: number[]): string => and(digits.map((digit) => `o ${digit}`));
const must = (cells: string[]): string => plural(cells, 'tem de levar', 'têm de levar');
const sign = ([mark, cells]: NamedSign): string => `o ${mark} entre ${and(cells)}`;
const entries = (list: NamedEntry[]): string => and(list.map(([digit, cell]) => `o ${digit} em ${cell}`));
const leave = (causes: NamedEntry[]): string => `${entries(causes)} ${plural(causes, 'deixa', 'deixam')}`;

/** European Portuguese. */
export const messages: Wording = {
  locale: 'pt-PT',
  titles: {
    mistake: 'Há um erro',
    'lost-note': 'Falta uma nota',
    solved: 'Resolvido',
    stuck: 'Sem passo à vista',
    'last-cell': 'Última célula',
    'lone-cell': 'Célula única',
  },
  techniques: {
    takuzu: {
      pair: 'Par',
      gap: 'Intervalo',
      sign: 'Sinal',
      'equal-pair': 'Par igual',
      count: 'Contagem',
      'last-of-kind': 'Última peça',
      'twin-lines': 'Linhas gémeas',
      'two-of-kind': 'Duas últimas peças',
      'line-analysis': 'Análise da linha',
      'what-if': 'E se…?',
      'deep-what-if': 'E se…? a fundo',
    },
    suguru: {
      'hidden-single': 'Posição única',
      'naked-single': 'Candidato único',
      pointing: 'Cerco',
      'naked-pair': 'Par visível',
      'hidden-pair': 'Par escondido',
      'naked-triple': 'Trio visível',
      'hidden-triple': 'Trio escondido',
      'touching-pair': 'Par vizinho',
      'touching-triple': 'Trio vizinho',
      'what-if': 'E se…?',
      'deep-what-if': 'E se…? a fundo',
    },
  },
  messages(symbols) {
    const { bare, many } = PIECES[symbols];
    // Beside the letter X, a bare × would read as a piece.
    const cross = symbols === 'letters' ? 'sinal ×' : '×';
    const others = (cells: string[], kind: Piece): string =>
      plural(cells, `um ${bare[opposite(kind)]}`, many[opposite(kind)]);
    return {
      nothingLeft: () => 'Já não há nada por descobrir.',
      solved: () => 'A grelha está completa e cumpre todas as regras.',
      nowhereToLook: () => 'Não há nenhum sítio simples por onde continuar.',
      stuck: () =>
        'Até aqui está tudo certo, mas o passo seguinte exige mais do que as técnicas que as dicas ensinam.',
      moreMistakes: (count) =>
        plural(count, 'Há mais uma célula errada.', `Há mais ${count} células erradas.`),

      checkLine: (at) => `Há algo de errado na ${line(at)}.`,
      lookAlong: (at) => `Repare na ${line(at)}.`,
      countAlong: (at) => `Conte o que ainda falta à ${line(at)}.`,
      compareLine: (at) => `Compare a ${line(at)} com as que já estão preenchidas.`,
      tryInLine: (at) => `Experimente uma jogada na ${line(at)} e veja o que acontece.`,
      wrongPiece: (cell, kind) => `O ${bare[kind]} em ${cell} está errado.`,
      wrongPieceUnseen: (cell, kind) =>
        `O ${bare[kind]} em ${cell} ainda não infringe nenhuma regra, mas com ele não é possível acabar a grelha.`,
      pair: (pair, kind, ends) =>
        `${and(pair)} têm ${many[kind]}. Outro ao lado faria três seguidos, por isso ${and(ends)} ${must(ends)} ${others(ends, kind)}.`,
      gap: (sides, kind, cell) =>
        `${and(sides)} têm ${many[kind]}. Outro no meio faria três seguidos, por isso ${cell} tem de levar um ${bare[opposite(kind)]}.`,
      fullShare: (at, kind, share, rest) =>
        `A ${line(at)} já tem ${share} ${plural(share, bare[kind], many[kind])}, o máximo permitido, por isso ${and(rest)} ${must(rest)} ${others(rest, kind)}.`,
      room: (at, kind, room) =>
        `A ${line(at)} só tem lugar para mais ${plural(room, 'um', String(room))} ${plural(room, bare[kind], many[kind])}.`,
      lastGoesIn: (places, kind, stretch) =>
        `Este tem de ficar em ${or(places)}, senão haveria três ${many[opposite(kind)]} seguidos em ${stretch}.`,
      eachNeedsOne: (stretches, kind) =>
        `Os troços ${and(stretches)} precisam de um cada, senão haveria três ${many[opposite(kind)]} seguidos.`,
      noneLeftFor: (cells, kind) =>
        `Não resta nenhum para ${and(cells)}, que ${must(cells)} ${others(cells, kind)}.`,
      swapOrCopy: (at, twin, disc, ring) =>
        `À ${line(at)} faltam um ${bare[1]} e um ${bare[0]}. Com o ${bare[1]} em ${ring}, seria uma cópia da ${line(twin)}, por isso o ${bare[1]} fica em ${disc} e o ${bare[0]} em ${ring}.`,
      onlyCopies: (cell, kind, at, twins) =>
        `Com um ${bare[kind]} em ${cell}, a ${line(at)} só poderia acabar como cópia ${or(twins.map((twin) => `da ${line(twin)}`))}, o que não é permitido.`,
      noWayToFinish: (cell, kind, at) =>
        `Com um ${bare[kind]} em ${cell}, a ${line(at)} acabaria sempre com três iguais seguidos ou com demasiadas peças de um tipo.`,
      supposePiece: (cell, kind) => `Suponha que ${cell} tem um ${bare[kind]}.`,
      twoForce: (two, kind, forced) =>
        `Os ${many[kind]} em ${and(two)} obrigam a pôr ${others(forced, kind)} em ${and(forced)}.`,
      shareForces: (at, kind, share, forced) =>
        `A ${line(at)} fica com ${share} ${plural(share, bare[kind], many[kind])}, o que obriga a pôr ${others(forced, kind)} em ${and(forced)}.`,
      threeTogether: (stretch, kind) =>
        `Ficam assim três ${many[kind]} seguidos em ${stretch}, o que não é permitido.`,
      tooMany: (at, kind, share) =>
        `A ${line(at)} fica assim com demasiados ${many[kind]}: só pode ter ${share}.`,
      sameLines: (lines) =>
        `${and(lines.map((at) => `a ${line(at)}`))} ficam assim iguais, o que não é permitido.`,
      nowOnlyCopies: (at, twins) =>
        `Mas então a ${line(at)} só poderia acabar como cópia ${or(twins.map((twin) => `da ${line(twin)}`))}, o que não é permitido.`,
      cannotFinish: (at) => `É um a mais do que cabe, por isso não é possível acabar a ${line(at)}.`,
      soPiece: (cell, kind) => `Portanto, ${cell} tem de levar um ${bare[kind]}.`,
      revealPiece: (cell, kind) => `Eis uma célula da solução: ${cell} leva um ${bare[kind]}.`,

      lookAtSigns: (at) => `Repare nos sinais da ${line(at)}.`,
      countWithSigns: (at) => `Conte o que ainda falta na ${line(at)}, sem esquecer os sinais.`,
      signMeans: (same) => `Um ${same ? '= liga duas peças iguais' : '× liga duas peças diferentes'}.`,
      acrossSign: (from, kind, same, to) =>
        `Pelo ${same ? '=' : cross}, o ${bare[kind]} em ${from} obriga a pôr ${same ? `outro ${bare[kind]}` : `um ${bare[opposite(kind)]}`} em ${to}.`,
      equalPair: (pair, beside, kind, forced) =>
        `O = faz de ${and(pair)} um par. Dois ${many[kind]} ao lado do que está em ${beside} fariam três seguidos, por isso ${and(forced)} ${must(forced)} ${others(forced, kind)}.`,
      crossesHoldOne: (stretches, kind) =>
        `${plural(stretches, 'O', 'Cada')} ${cross} em ${and(stretches)} leva um ${bare[kind]}, de uma forma ou de outra.`,
      equalsHoldsTwo: (stretch, kind) =>
        `Por causa do =, o troço ${stretch} leva sempre dois ${many[kind]}: no meio ou nas duas pontas.`,
      stretchNeedsOne: (stretch, kind) =>
        `O troço ${stretch} precisa de um, senão haveria três ${many[opposite(kind)]} seguidos.`,
      equalsTakesTwo: (pair, kind, forced) =>
        `O = entre ${and(pair)} levaria dois ${many[kind]}, um a mais do que cabe, por isso ${and(forced)} ${must(forced)} ${others(forced, kind)}.`,
      mustKeep: (at, signs) => `A ${line(at)} tem de respeitar ${and(signs.map(sign))}.`,
      breaksSign: (broken) => `Isso contraria ${sign(broken)}.`,

      checkRegion: (region) => `Há algo de errado na região de ${region}.`,
      checkNotes: (region) => `Verifique as notas da região de ${region}.`,
      lookAtRegion: (region) => `Repare na região de ${region}.`,
      lookForPlace: (region) => `Na região de ${region}, há um algarismo que já só tem um lugar.`,
      lookForCell: (region) => `Na região de ${region}, há uma célula que já só admite um algarismo.`,
      lookAtEdges: (region) =>
        `Veja onde cabe cada algarismo na região de ${region} e em que células tocam esses lugares.`,
      compareInside: (region) => `Compare os candidatos na região de ${region}.`,
      compareAround: (region) =>
        `Compare os candidatos de células que se tocam na região de ${region} e à sua volta.`,
      tryInRegion: (region) => `Experimente uma célula com dois candidatos na região de ${region}.`,
      tryFurther: (region) =>
        `Experimente um algarismo na região de ${region} e continue com todas as técnicas que conhece.`,
      wrongDigit: (cell, digit) => `O ${digit} em ${cell} está errado.`,
      wrongDigitUnseen: (cell, digit) =>
        `O ${digit} em ${cell} ainda não infringe nenhuma regra, mas com ele não é possível acabar a grelha.`,
      repeated: (cells, digit) =>
        `${and(cells)} pertencem à mesma região, por isso não podem ter ambas o ${digit}.`,
      touchingAlike: (cells, digit) => `${and(cells)} tocam-se, por isso não podem ter ambas o ${digit}.`,
      lostNote: (cell, digits) =>
        `Nas notas de ${cell} ${plural(digits, 'falta', 'faltam')} ${the(digits)}, que nenhum algarismo da grelha exclui. Volte a ${plural(digits, 'anotá-lo', 'anotá-los')}.`,
      moreLostNotes: (count) => `Faça o mesmo em mais ${plural(count, 'uma célula', `${count} células`)}.`,
      loneCell: (cell) => `${cell} é uma região de uma só célula, por isso tem de levar o 1.`,
      lastCell: (cell, digit) => `${cell} é a última célula vazia da sua região, e só falta o ${digit}.`,
      needsDigit: (region, digit) => `À região de ${region} ainda falta o ${digit}.`,
      keptOut: (cells, by) =>
        `Não pode ficar em ${or(cells)}, que ${plural(cells, 'toca', 'tocam')} no ${by[0]} em ${by[1]}.`,
      rulesOut: (by, cells) => `${entries([by])} exclui o ${by[0]} em ${and(cells)}.`,
      notedOut: (cells, digits) => `As notas de ${and(cells)} excluem ${the(digits)}.`,
      struckInStep: (step, cells, digits) => `O passo ${step} excluiu ${the(digits)} em ${and(cells)}.`,
      onlyPlace: (cell, digit) => `Resta apenas ${cell} para o ${digit}.`,
      cellRange: (cell, size) => `${cell} precisa de um algarismo de 1 a ${size}.`,
      regionHas: (digits) => `A sua região já tem ${the(digits)}.`,
      cellTouches: (cell, list) => `${cell} toca ${and(list.map(([digit, at]) => `no ${digit} em ${at}`))}.`,
      onlyDigit: (cell, digit) => `Resta apenas o ${digit} para ${cell}.`,
      pointing: (digit, places, touched) =>
        `Só pode ficar em ${or(places)}. Seja onde for, toca em ${and(touched)}, que por isso não ${plural(touched, 'pode', 'podem')} ter o ${digit}.`,
      pointingTogether: (region, digits, places, touched) =>
        `Na região de ${region}, ${the(digits)} só cabem em ${or(places)}. ${and(touched)} ${plural(touched, 'toca', 'tocam')} em todas essas células, por isso não ${plural(touched, 'pode', 'podem')} ter ${or(digits)}.`,
      nakedSubset: (cells, digits) =>
        `${and(cells)} só admitem ${or(digits)}, por isso gastam entre si esses algarismos da região.`,
      hiddenSubset: (region, cells, digits) =>
        `Na região de ${region}, os algarismos ${and(digits)} só cabem em ${and(cells)}, onde não resta lugar para outros.`,
      touchingSubset: (cells, digits, seeing) =>
        `${and(cells)} tocam-se e só admitem ${or(digits)}, por isso gastam entre si esses algarismos. Cada uma toca em ${and(seeing)} ou pertence à mesma região.`,
      soNot: (cells, digits) =>
        `Portanto, ${and(cells)} não ${plural(cells, 'pode', 'podem')} ter ${or(digits)}.`,
      supposeDigit: (cell, candidates, digit) => `${cell} é ${or(candidates)}. Suponha que é ${digit}.`,
      supposePlace: (region, digit, places, cell) =>
        `Na região de ${region}, o ${digit} fica em ${or(places)}. Suponha que fica em ${cell}.`,
      supposeCandidate: (cell, digit) => `Suponha que ${cell} é ${digit}.`,
      leavesDigit: (causes, cell, digit) => `${leave(causes)} apenas o ${digit} para ${cell}.`,
      leavesPlace: (causes, cell, digit) =>
        `${leave(causes)} ${cell} como único lugar para o ${digit} na sua região.`,
      leavesNoDigit: (causes, cell) => `Mas então ${leave(causes)} ${cell} sem nenhum algarismo possível.`,
      leavesNoPlace: (causes, region, digit) =>
        `Mas então ${leave(causes)} a região de ${region} sem lugar para o ${digit}.`,
      nowOnlyDigit: (cell, digit) => `Agora resta apenas o ${digit} para ${cell}.`,
      nowOnlyPlace: (cell, digit) => `Agora ${cell} é o único lugar para o ${digit} na sua região.`,
      nowPoints: (region, digit, places, touched) =>
        `Agora o ${digit} da região de ${region} só cabe em ${or(places)}, onde toca em ${and(touched)}, que por isso não ${plural(touched, 'pode', 'podem')} ter o ${digit}.`,
      nowNoDigit: (cell) => `Mas então não resta nenhum algarismo para ${cell}.`,
      nowNoPlace: (region, digit) => `Mas então a região de ${region} fica sem lugar para o ${digit}.`,
      soDigit: (cell, digit) => `Portanto, ${cell} tem de levar o ${digit}.`,
      revealDigit: (cell, digit) => `Eis uma célula da solução: ${cell} leva o ${digit}.`,

      verdictUnique: () => 'Solução única',
      verdictNone: () => 'Sem solução',
      verdictSeveral: () => 'Várias soluções',
      verdictUnknown: () => 'Demasiado difícil de apurar',
      verdictUnfinished: () => 'Faltam regiões',
      foundByLogic: () => 'Encontra-se só com lógica, sem adivinhar.',
      beyondTechniques: () => 'Para a encontrar, não bastam as técnicas dos quatro primeiros níveis.',
      gaveUp: () => 'A pesquisa parou antes de contar as soluções.',
      reasoningFails: () => 'O raciocínio a partir das células fixas conduz a um beco sem saída.',
      searchFails: () =>
        'Ainda nenhuma regra foi violada, mas todos os caminhos vão dar a um beco sem saída.',
      solutionsDiffer: (cells, more) =>
        `Duas delas diferem em ${and(more ? [...cells, `outras ${more} células`] : cells)}. Uma célula fixa pode estar em falta ou errada, aí ou noutro sítio.`,
      runTooLong: (stretch, kind) => `Há mais de dois ${many[kind]} seguidos em ${stretch}.`,
      lineOverfull: (at, kind, share) => `A ${line(at)} tem demasiados ${many[kind]}: só pode ter ${share}.`,
      linesEqual: (lines) => `${and(lines.map((at) => `a ${line(at)}`))} são iguais.`,
      lineUnfinishable: (at) =>
        `A ${line(at)} acabaria sempre com três iguais seguidos ou com demasiadas peças de um tipo.`,
      signBroken: (broken) => `${sign(broken)} não é respeitado.`,
      digitsTouch: (cells) => `Os algarismos iguais em ${and(cells)} tocam-se.`,
      digitRepeats: (cells) => `${and(cells)} têm o mesmo algarismo na mesma região.`,
      digitTooHigh: (cell, digit) => `A região de ${cell} é demasiado pequena para o ${digit}.`,
      regionTooLarge: (cell, size) => `A região de ${cell} tem ${size} células, mas o máximo é 9.`,
      noDigitLeft: (cell) => `Não resta nenhum algarismo para ${cell}.`,
      noPlaceLeft: (region, digit) => `A região de ${region} não tem lugar para o ${digit}.`,
      suspectGivens: (cells, more) =>
        `Procure um lapso em ${or(more ? [...cells, `outras ${more} células`] : cells)}: sem essa célula fixa, há solução.`,
      compareGivens: () => 'Compare as células fixas com o original.',
      compareGivensAndSigns: () => 'Compare as células fixas e os sinais com o original.',
      compareGivensAndBorders: () => 'Compare as células fixas e os contornos com o original.',
      repairsFollow: (count) =>
        plural(
          count,
          'Com esta alteração, a solução é única. Confirme no original:',
          'Com qualquer uma destas alterações, a solução é única. Confirme no original:',
        ),
      repairPiece: (cell, kind) => `Pôr um ${bare[kind]} em ${cell}.`,
      repairDigit: (cell, digit) => `Trocar o algarismo em ${cell} por ${digit}.`,
      repairRemove: (cell) => `Esvaziar ${cell}.`,
      repairMove: (cell, neighbour) => `Passar ${cell} para a região de ${neighbour}.`,
      repairJoin: (cell, neighbours) =>
        `Juntar as regiões de ${and(neighbours)} e passar ${cell} para a nova região.`,
      repairSeparate: (cell) => `Fazer de ${cell} uma região à parte.`,
      repairSign: ([mark, cells]) => `Trocar o sinal entre ${and(cells)} por ${mark}.`,
      repairRemoveSign: (removed) => `Retirar ${sign(removed)}.`,
      repairExtraDisc: () =>
        `Exigir mais um ${bare[1]} do que ${many[0]} em cada linha, como algumas editoras.`,
      repairEitherExtra: () => 'Admitir que a peça a mais de uma linha seja de qualquer tipo.',
      repairAllowEqual: () => 'Admitir linhas e colunas iguais, como algumas editoras.',
      repairForbidEqual: () => 'Proibir linhas e colunas iguais, como a maioria das editoras.',
    };
  },
};
