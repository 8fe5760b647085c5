import { grammarOf } from '@puzzles/grid/internal';
import {
  opposite,
  type NamedEntry,
  type NamedLine,
  type NamedSign,
  type Piece,
  type Wording,
} from '../wording';

const { and, or, plural } = grammarOf('pt-BR');

/** The ring, then the disc. */
const PIECES = {
  shapes: { bare: ['anel', 'disco'], many: ['anéis', 'discos'] },
  digits: { bare: ['0', '1'], many: ['números 0', 'números 1'] },
  letters: { bare: ['O', 'X'], many: ['O', 'X'] },
};

const line = ({ direction, name }: NamedLine): string =>
  `${direction === 'row' ? 'linha' : 'coluna'} ${name}`;
const the = (digits: number[]): string => and(digits.map((digit) => `o ${digit}`));
const sign = ([mark, cells]: NamedSign): string => `o ${mark} entre ${and(cells)}`;
const entries = (list: NamedEntry[]): string => and(list.map(([digit, cell]) => `o ${digit} de ${cell}`));
const leave = (causes: NamedEntry[]): string => `${entries(causes)} ${plural(causes, 'deixa', 'deixam')}`;

/** Brazilian Portuguese. */
export const messages: Wording = {
  locale: 'pt-BR',
  titles: {
    mistake: 'Há um erro',
    'lost-note': 'Falta uma anotação',
    solved: 'Resolvido',
    stuck: 'Nenhum passo à vista',
    'last-cell': 'Última casa',
    'lone-cell': 'Região de uma casa',
  },
  techniques: {
    takuzu: {
      pair: 'Dupla',
      gap: 'Intervalo',
      sign: 'Sinal',
      'equal-pair': 'Dupla igual',
      count: 'Contagem',
      'last-of-kind': 'Última peça',
      'twin-lines': 'Linhas gêmeas',
      'two-of-kind': 'Duas últimas peças',
      'line-analysis': 'Análise da linha',
      'what-if': 'E se…?',
      'deep-what-if': 'E se…? a fundo',
    },
    suguru: {
      'hidden-single': 'Posição única',
      'naked-single': 'Candidato único',
      pointing: 'Cerco',
      'naked-pair': 'Par exposto',
      'hidden-pair': 'Par oculto',
      'naked-triple': 'Trio exposto',
      'hidden-triple': 'Trio oculto',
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
      nothingLeft: () => 'Não há mais nada para descobrir.',
      solved: () => 'Todas as casas estão preenchidas de acordo com as regras.',
      nowhereToLook: () => 'Não há um lugar simples por onde seguir.',
      stuck: () =>
        'Até aqui está tudo certo, mas o próximo passo exige mais do que as técnicas que as dicas ensinam.',
      moreMistakes: (count) => plural(count, 'Há mais uma casa errada.', `Há mais ${count} casas erradas.`),

      checkLine: (at) => `Tem algo errado na ${line(at)}.`,
      lookAlong: (at) => `Observe a ${line(at)}.`,
      countAlong: (at) => `Conte o que ainda falta na ${line(at)}.`,
      compareLine: (at) => `Compare a ${line(at)} com as que já estão completas.`,
      tryInLine: (at) => `Teste uma jogada na ${line(at)} e veja no que dá.`,
      wrongPiece: (cell, kind) => `O ${bare[kind]} de ${cell} está errado.`,
      wrongPieceUnseen: (cell, kind) =>
        `O ${bare[kind]} de ${cell} ainda não quebra nenhuma regra, mas com ele não dá para completar a grade.`,
      pair: (pair, kind, ends) =>
        `${and(pair)} têm ${many[kind]}. Com mais um ao lado, seriam três seguidos, então ${and(ends)} ${plural(ends, 'leva', 'levam')} ${others(ends, kind)}.`,
      gap: (sides, kind, cell) =>
        `${and(sides)} têm ${many[kind]}. Com mais um no meio, seriam três seguidos, então ${cell} leva um ${bare[opposite(kind)]}.`,
      fullShare: (at, kind, share, rest) =>
        `A ${line(at)} já tem ${share} ${plural(share, bare[kind], many[kind])}, o máximo permitido, então ${and(rest)} ${plural(rest, 'leva', 'levam')} ${others(rest, kind)}.`,
      room: (at, kind, room) =>
        `Na ${line(at)} só ${plural(room, 'cabe', 'cabem')} mais ${plural(room, 'um', String(room))} ${plural(room, bare[kind], many[kind])}.`,
      lastGoesIn: (places, kind, stretch) =>
        `Ele precisa ficar em ${or(places)}, senão haveria três ${many[opposite(kind)]} seguidos em ${stretch}.`,
      eachNeedsOne: (stretches, kind) =>
        `Os trechos ${and(stretches)} precisam de um cada, senão haveria três ${many[opposite(kind)]} seguidos.`,
      noneLeftFor: (cells, kind) =>
        `Não sobra nenhum para ${and(cells)}, que ${plural(cells, 'leva', 'levam')} ${others(cells, kind)}.`,
      swapOrCopy: (at, twin, disc, ring) =>
        `Na ${line(at)} faltam um ${bare[1]} e um ${bare[0]}. Com o ${bare[1]} em ${ring}, ela ficaria igual à ${line(twin)}, então o ${bare[1]} vai em ${disc} e o ${bare[0]} em ${ring}.`,
      onlyCopies: (cell, kind, at, twins) =>
        `Com um ${bare[kind]} em ${cell}, a ${line(at)} só poderia terminar igual ${or(twins.map((twin) => `à ${line(twin)}`))}, o que não é permitido.`,
      noWayToFinish: (cell, kind, at) =>
        `Com um ${bare[kind]} em ${cell}, a ${line(at)} sempre terminaria com três iguais seguidos ou com peças demais de um tipo.`,
      supposePiece: (cell, kind) => `Suponha que ${cell} tenha um ${bare[kind]}.`,
      twoForce: (two, kind, forced) =>
        `Os ${many[kind]} de ${and(two)} forçam ${others(forced, kind)} em ${and(forced)}.`,
      shareForces: (at, kind, share, forced) =>
        `A ${line(at)} chega a ${share} ${plural(share, bare[kind], many[kind])}, o que força ${others(forced, kind)} em ${and(forced)}.`,
      threeTogether: (stretch, kind) =>
        `Assim ficam três ${many[kind]} seguidos em ${stretch}, o que não é permitido.`,
      tooMany: (at, kind, share) => `Assim a ${line(at)} fica com ${many[kind]} demais: o máximo é ${share}.`,
      sameLines: (lines) =>
        `Assim ${and(lines.map((at) => `a ${line(at)}`))} ficam iguais, o que não é permitido.`,
      nowOnlyCopies: (at, twins) =>
        `Mas aí a ${line(at)} só poderia terminar igual ${or(twins.map((twin) => `à ${line(twin)}`))}, o que não é permitido.`,
      cannotFinish: (at) => `É um a mais do que cabe, então não dá para completar a ${line(at)}.`,
      soPiece: (cell, kind) => `Logo, ${cell} leva um ${bare[kind]}.`,
      revealPiece: (cell, kind) => `Aqui vai uma casa da solução: ${cell} leva um ${bare[kind]}.`,

      lookAtSigns: (at) => `Olhe os sinais da ${line(at)}.`,
      countWithSigns: (at) => `Conte o que ainda falta na ${line(at)}, sem esquecer os sinais.`,
      signMeans: (same) => `Um ${same ? '= liga duas peças iguais' : '× liga duas peças diferentes'}.`,
      acrossSign: (from, kind, same, to) =>
        `Pelo ${same ? '=' : cross}, o ${bare[kind]} de ${from} força ${same ? `outro ${bare[kind]}` : `um ${bare[opposite(kind)]}`} em ${to}.`,
      equalPair: (pair, beside, kind, forced) =>
        `O = faz de ${and(pair)} uma dupla. Dois ${many[kind]} ao lado do de ${beside} seriam três seguidos, então ${and(forced)} ${plural(forced, 'leva', 'levam')} ${others(forced, kind)}.`,
      crossesHoldOne: (stretches, kind) =>
        `${plural(stretches, 'O', 'Cada')} ${cross} de ${and(stretches)} leva um ${bare[kind]}, de um jeito ou de outro.`,
      equalsHoldsTwo: (stretch, kind) =>
        `Por causa do =, o trecho ${stretch} sempre leva dois ${many[kind]}: no meio ou nas duas pontas.`,
      stretchNeedsOne: (stretch, kind) =>
        `O trecho ${stretch} precisa de um, senão haveria três ${many[opposite(kind)]} seguidos.`,
      equalsTakesTwo: (pair, kind, forced) =>
        `O = entre ${and(pair)} levaria dois ${many[kind]}, um a mais do que cabe, então ${and(forced)} ${plural(forced, 'leva', 'levam')} ${others(forced, kind)}.`,
      mustKeep: (at, signs) => `A ${line(at)} precisa respeitar ${and(signs.map(sign))}.`,
      breaksSign: (broken) => `Isso contraria ${sign(broken)}.`,

      checkRegion: (region) => `Tem algo errado na região de ${region}.`,
      checkNotes: (region) => `Confira as anotações da região de ${region}.`,
      lookAtRegion: (region) => `Observe a região de ${region}.`,
      lookForPlace: (region) => `Na região de ${region}, um número só tem um lugar possível.`,
      lookForCell: (region) => `Na região de ${region}, uma casa só aceita um número.`,
      lookAtEdges: (region) =>
        `Veja onde cada número cabe na região de ${region} e em quais casas esses lugares encostam.`,
      compareInside: (region) => `Compare os candidatos da região de ${region}.`,
      compareAround: (region) =>
        `Compare os candidatos de casas vizinhas na região de ${region} e em volta dela.`,
      tryInRegion: (region) => `Teste uma casa com dois candidatos na região de ${region}.`,
      tryFurther: (region) =>
        `Teste um número na região de ${region} e siga com todas as técnicas que você conhece.`,
      wrongDigit: (cell, digit) => `O ${digit} de ${cell} está errado.`,
      wrongDigitUnseen: (cell, digit) =>
        `O ${digit} de ${cell} ainda não quebra nenhuma regra, mas com ele não dá para completar a grade.`,
      repeated: (cells, digit) =>
        `${and(cells)} ficam na mesma região, então o ${digit} não pode estar nas duas.`,
      touchingAlike: (cells, digit) =>
        `${and(cells)} são vizinhas, então o ${digit} não pode estar nas duas.`,
      lostNote: (cell, digits) =>
        `Nas anotações de ${cell} ${plural(digits, 'falta', 'faltam')} ${the(digits)}, que nenhum número da grade descarta. ${plural(digits, 'Anote-o', 'Anote-os')} de novo.`,
      moreLostNotes: (count) => `Faça o mesmo em mais ${plural(count, 'uma casa', `${count} casas`)}.`,
      loneCell: (cell) => `${cell} é uma região de uma casa só, então leva o 1.`,
      lastCell: (cell, digit) => `${cell} é a última casa vazia da região, e só falta o ${digit}.`,
      needsDigit: (region, digit) => `Ainda falta o ${digit} na região de ${region}.`,
      keptOut: (cells, by) =>
        `Ele não cabe em ${or(cells)}, que ${plural(cells, 'encosta', 'encostam')} no ${by[0]} de ${by[1]}.`,
      rulesOut: (by, cells) => `${entries([by])} descarta o ${by[0]} em ${and(cells)}.`,
      notedOut: (cells, digits) => `As anotações de ${and(cells)} descartam ${the(digits)}.`,
      struckInStep: (step, cells, digits) => `O passo ${step} descartou ${the(digits)} em ${and(cells)}.`,
      onlyPlace: (cell, digit) => `Só sobra ${cell} para o ${digit}.`,
      cellRange: (cell, size) => `${cell} precisa de um número de 1 a ${size}.`,
      regionHas: (digits) => `A região já tem ${the(digits)}.`,
      cellTouches: (cell, list) =>
        `Em volta de ${cell} já ${plural(list, 'está', 'estão')} ${entries(list)}.`,
      onlyDigit: (cell, digit) => `Só sobra o ${digit} para ${cell}.`,
      pointing: (digit, places, touched) =>
        `Ele só cabe em ${or(places)}. Onde quer que fique, encosta em ${and(touched)}, que por isso não ${plural(touched, 'pode', 'podem')} ter o ${digit}.`,
      pointingTogether: (region, digits, places, touched) =>
        `Na região de ${region}, ${the(digits)} só cabem em ${or(places)}. ${and(touched)} ${plural(touched, 'encosta', 'encostam')} em todas essas casas, então não ${plural(touched, 'pode', 'podem')} ter ${or(digits)}.`,
      nakedSubset: (cells, digits) =>
        `${and(cells)} só aceitam ${or(digits)}, então ficam com esses números da região.`,
      hiddenSubset: (region, cells, digits) =>
        `Na região de ${region}, os números ${and(digits)} só cabem em ${and(cells)}, onde não sobra lugar para outros.`,
      touchingSubset: (cells, digits, seeing) =>
        `${and(cells)} são vizinhas entre si e só aceitam ${or(digits)}, então ficam com esses números. Cada uma encosta em ${and(seeing)} ou está na mesma região.`,
      soNot: (cells, digits) =>
        `Logo, ${and(cells)} não ${plural(cells, 'pode', 'podem')} ter ${or(digits)}.`,
      supposeDigit: (cell, candidates, digit) => `${cell} é ${or(candidates)}. Suponha que seja ${digit}.`,
      supposePlace: (region, digit, places, cell) =>
        `Na região de ${region}, o ${digit} fica em ${or(places)}. Suponha que fique em ${cell}.`,
      supposeCandidate: (cell, digit) => `Suponha que ${cell} seja ${digit}.`,
      leavesDigit: (causes, cell, digit) => `${leave(causes)} só o ${digit} para ${cell}.`,
      leavesPlace: (causes, cell, digit) =>
        `${leave(causes)} ${cell} como único lugar para o ${digit} na sua região.`,
      leavesNoDigit: (causes, cell) => `Mas aí ${leave(causes)} ${cell} sem nenhum número possível.`,
      leavesNoPlace: (causes, region, digit) =>
        `Mas aí ${leave(causes)} a região de ${region} sem lugar para o ${digit}.`,
      nowOnlyDigit: (cell, digit) => `Agora só sobra o ${digit} para ${cell}.`,
      nowOnlyPlace: (cell, digit) => `Agora ${cell} é o único lugar para o ${digit} na sua região.`,
      nowPoints: (region, digit, places, touched) =>
        `Agora o ${digit} da região de ${region} só cabe em ${or(places)}, onde encosta em ${and(touched)}, que por isso não ${plural(touched, 'pode', 'podem')} ter o ${digit}.`,
      nowNoDigit: (cell) => `Mas aí não sobra nenhum número para ${cell}.`,
      nowNoPlace: (region, digit) => `Mas aí a região de ${region} fica sem lugar para o ${digit}.`,
      soDigit: (cell, digit) => `Logo, ${cell} leva o ${digit}.`,
      revealDigit: (cell, digit) => `Aqui vai uma casa da solução: ${cell} leva o ${digit}.`,

      verdictUnique: () => 'Solução única',
      verdictNone: () => 'Sem solução',
      verdictSeveral: () => 'Várias soluções',
      verdictUnknown: () => 'Difícil demais para saber',
      verdictUnfinished: () => 'Faltam regiões',
      foundByLogic: () => 'Dá para encontrá-la só com lógica, sem chutar.',
      beyondTechniques: () => 'Para encontrá-la, não bastam as técnicas dos quatro primeiros níveis.',
      gaveUp: () => 'A busca parou antes de contar as soluções.',
      reasoningFails: () => 'O raciocínio a partir das casas fixas leva a um beco sem saída.',
      searchFails: () => 'Nenhuma regra foi quebrada ainda, mas todos os caminhos dão em um beco sem saída.',
      solutionsDiffer: (cells, more) =>
        `Duas delas diferem em ${and(more ? [...cells, `outras ${more} casas`] : cells)}. Uma casa fixa pode estar faltando ou errada, ali ou em outro lugar.`,
      runTooLong: (stretch, kind) => `Há mais de dois ${many[kind]} seguidos em ${stretch}.`,
      lineOverfull: (at, kind, share) => `A ${line(at)} tem ${many[kind]} demais: o máximo é ${share}.`,
      linesEqual: (lines) => `${and(lines.map((at) => `a ${line(at)}`))} são iguais.`,
      lineUnfinishable: (at) =>
        `A ${line(at)} sempre terminaria com três iguais seguidos ou com peças demais de um tipo.`,
      signBroken: (broken) => `${sign(broken)} não é respeitado.`,
      digitsTouch: (cells) => `Os números iguais em ${and(cells)} se encostam.`,
      digitRepeats: (cells) => `${and(cells)} têm o mesmo número na mesma região.`,
      digitTooHigh: (cell, digit) => `A região de ${cell} é pequena demais para o ${digit}.`,
      regionTooLarge: (cell, size) => `A região de ${cell} tem ${size} casas, mas o máximo é 9.`,
      noDigitLeft: (cell) => `Não sobra nenhum número para ${cell}.`,
      noPlaceLeft: (region, digit) => `A região de ${region} não tem lugar para o ${digit}.`,
      suspectGivens: (cells, more) =>
        `Procure um engano em ${or(more ? [...cells, `outras ${more} casas`] : cells)}: sem essa casa fixa, há solução.`,
      compareGivens: () => 'Compare as casas fixas com o original.',
      compareGivensAndSigns: () => 'Compare as casas fixas e os sinais com o original.',
      compareGivensAndBorders: () => 'Compare as casas fixas e as bordas com o original.',
      repairsFollow: (count) =>
        plural(
          count,
          'Com esta mudança, a solução é única. Confira no original:',
          'Com qualquer uma destas mudanças, a solução é única. Confira no original:',
        ),
      repairPiece: (cell, kind) => `Colocar um ${bare[kind]} em ${cell}.`,
      repairDigit: (cell, digit) => `Trocar o número de ${cell} por ${digit}.`,
      repairRemove: (cell) => `Esvaziar ${cell}.`,
      repairMove: (cell, neighbour) => `Passar ${cell} para a região de ${neighbour}.`,
      repairJoin: (cell, neighbours) =>
        `Juntar as regiões de ${and(neighbours)} e passar ${cell} para a nova região.`,
      repairSeparate: (cell) => `Fazer de ${cell} uma região separada.`,
      repairSign: ([mark, cells]) => `Trocar o sinal entre ${and(cells)} por ${mark}.`,
      repairRemoveSign: (removed) => `Tirar ${sign(removed)}.`,
      repairExtraDisc: () =>
        `Exigir um ${bare[1]} a mais que ${many[0]} em cada linha, como algumas editoras.`,
      repairEitherExtra: () => 'Permitir que a peça a mais de uma linha seja de qualquer tipo.',
      repairAllowEqual: () => 'Permitir linhas e colunas iguais, como algumas editoras.',
      repairForbidEqual: () => 'Proibir linhas e colunas iguais, como a maioria das editoras.',
    };
  },
};
