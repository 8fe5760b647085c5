import { grammarOf } from '@puzzles/grid/internal';
import type { LearnMessages } from '../messages';

const { and } = grammarOf('pt-BR');

export const messages: LearnMessages = {
  title: (takuzu, suguru) => `Aprenda ${takuzu} e ${suguru}`,
  heading: 'Aprenda a resolver',
  description:
    'Pegue as regras jogando uma primeira partida e depois treine cada técnica, da primeira dupla às suposições dos mestres.',
  solved: (count) => `${count} ${count === 1 ? 'acerto' : 'acertos'}`,

  firstGame: {
    title: (game) => `Seu primeiro ${game}`,
    description: 'As regras, jogada a jogada, em uns dois minutos.',
    start: 'Começar',
    again: 'Jogar de novo',
    step: (step, steps) => `Passo ${step} de ${steps}`,
    moves: {
      takuzu: [
        'Cada casa leva um disco ou um anel. Já há dois anéis juntos na coluna D, então a casa tracejada pede um disco. Toque nela uma vez.',
        'Um disco entre esses dois discos formaria três. Coloque um anel ali: toque duas vezes.',
        'Aqui, isso dá três discos e três anéis. A linha 6 já tem todos os discos. O que vai nas duas casas que faltam?',
        'A coluna B está quase virando uma cópia da coluna E. Coloque nela um disco e um anel, de modo que as duas fiquem diferentes.',
      ],
      suguru: [
        'Os traços grossos dividem a grade em regiões. A casa tracejada é uma região sozinha. Escolha essa casa e digite 1.',
        'Esta região tem quatro casas, então leva 1, 2, 3 e 4. Qual está faltando?',
        'A região do canto superior esquerdo precisa de um 5. Uma das duas casas vazias já encosta em um 5, então coloque-o na outra.',
        'Agora as duas regras juntas. Descarte os números da região desta casa e depois os que encostam nela. Sobra um.',
      ],
    },
    orPress: (key) => `Ou aperte ${key}.`,
    alsoRight: 'Também está certo. Agora, a casa tracejada.',
    aloneTitle: 'Você já sabe todas as regras.',
    alone: 'Termine a grade por conta própria. Se travar, peça uma dica.',
    wonTitle: 'Resolvido, e sem nenhum chute.',
    won: 'Você já pode encarar um jogo fácil. Daí em diante, é com as técnicas.',
    practise: 'Treinar as técnicas',
  },

  practice: {
    title: (technique, game) => `${technique}: treino de ${game}`,
    place: 'Preencha uma casa que esta técnica decide e confira a resposta.',
    suppose: 'Teste jogadas à vontade. Deixe só o que você provou e confira a resposta.',
    eliminate: 'Escolha uma casa e um número para riscar um candidato que esta técnica elimina.',
    struck: (strikes) => `Você riscou ${and(strikes.map(([digit, cell]) => `o ${digit} em ${cell}`))}.`,
    notCounted: 'Esta não conta, porque uma explicação anterior já entregou a resposta.',
    show: 'Ver a resposta',
    next: 'Próxima posição',
    nextTechnique: (technique) => `Próxima técnica: ${technique}`,
    onlyStored: 'Não dá para criar posições novas agora, então estas vêm de uma coleção pronta.',
  },
};
