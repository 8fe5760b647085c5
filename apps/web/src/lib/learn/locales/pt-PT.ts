import { grammarOf } from '@puzzles/grid/internal';
import type { LearnMessages } from '../messages';

const { and, plural } = grammarOf('pt-PT');

export const messages: LearnMessages = {
  title: (takuzu, suguru) => `Aprender ${takuzu} e ${suguru}`,
  heading: 'Aprender a resolver',
  description:
    'Fique a conhecer as regras com um primeiro jogo e pratique depois cada técnica, do primeiro par às hipóteses dos mestres.',
  solved: (count) => `${count} ${plural(count, 'certa', 'certas')}`,

  firstGame: {
    title: (game) => `O seu primeiro ${game}`,
    description: 'As regras, jogada a jogada, em cerca de dois minutos.',
    start: 'Começar',
    again: 'Jogar outra vez',
    step: (step, steps) => `Passo ${step} de ${steps}`,
    moves: {
      takuzu: [
        'Cada célula leva um disco ou um anel. Já há dois anéis seguidos na coluna D, pelo que a célula a tracejado precisa de um disco. Toque-lhe uma vez.',
        'Um disco entre estes dois discos faria três. Ponha lá um anel: toque duas vezes.',
        'Aqui são três discos e três anéis. A linha 6 já tem os discos todos. O que levam as duas células que faltam?',
        'A coluna B está prestes a tornar-se uma cópia da coluna E. Dê-lhe um disco e um anel, de modo a ficarem diferentes.',
      ],
      suguru: [
        'Os traços grossos dividem a grelha em regiões. A célula a tracejado forma, sozinha, uma região. Escolha-a e introduza 1.',
        'Esta região tem quatro células, pelo que leva 1, 2, 3 e 4. Qual é o que falta?',
        'A região do canto superior esquerdo precisa de um 5. Uma das duas células vazias já toca num 5; ponha-o na outra.',
        'Agora, as duas regras ao mesmo tempo. Exclua os algarismos da região desta célula e depois os que lhe tocam. Resta um.',
      ],
    },
    orPress: (key) => `Ou prima ${key}.`,
    alsoRight: 'Também está certo. Agora, a célula a tracejado.',
    aloneTitle: 'Já conhece as regras todas.',
    alone: 'Acabe a grelha por si. Se não conseguir avançar, peça uma dica.',
    wonTitle: 'Resolvido, e sem nunca adivinhar.',
    won: 'Já pode passar a uma grelha fácil. A partir daí, contam as técnicas.',
    practise: 'Praticar as técnicas',
  },

  practice: {
    title: (technique, game) => `${technique}: exercícios de ${game}`,
    place: 'Preencha uma célula que esta técnica decida e verifique a resposta.',
    suppose: 'Experimente as jogadas que quiser. Deixe apenas o que provou e verifique a resposta.',
    eliminate: 'Escolha uma célula e um algarismo para riscar um candidato que esta técnica exclua.',
    struck: (strikes) => `Riscou ${and(strikes.map(([digit, cell]) => `o ${digit} em ${cell}`))}.`,
    notCounted: 'Esta não conta, porque uma explicação anterior já tinha revelado a resposta.',
    show: 'Ver a resposta',
    next: 'Posição seguinte',
    nextTechnique: (technique) => `Técnica seguinte: ${technique}`,
    onlyStored: 'De momento não é possível criar posições novas, pelo que estas vêm de uma coleção guardada.',
  },
};
