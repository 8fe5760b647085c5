import { grammarOf } from '@puzzles/grid/internal';
import type { messages as english } from './en';

const { and, or, plural } = grammarOf('pt-BR');

export const messages: typeof english = {
  titles: {
    right: 'Certo',
    shown: 'A resposta',
    empty: 'Sua vez',
    wrong: 'Ainda não',
    'other-technique': 'Certo, mas por outro motivo',
    unproven: 'Falta provar',
  },
  placeFirst: 'Preencha pelo menos uma casa antes.',
  eliminateFirst: 'Risque pelo menos um candidato antes.',
  wrongEntry: (cell) => `Sua jogada em ${cell} está errada.`,
  stillPossible: (cell, digit) =>
    `Ainda dá para completar a grade com ${digit} em ${cell}, então esse candidato tem que ficar.`,
  otherTechnique: (cell, technique) => `Sua jogada em ${cell} vem de outra técnica, “${technique}”.`,
  unproven: (cell, technique) =>
    `Aqui, a técnica “${technique}” não decide ${cell}. Apague essa casa e olhe de novo.`,
  unprovenElimination: (cell, digit, technique) =>
    `Aqui, a técnica “${technique}” não elimina o ${digit} de ${cell}. Coloque-o de volta e olhe de novo.`,
  otherDigits: (cell, digits) => `${cell} ainda tem os candidatos ${and(digits)}.`,
  otherPlaces: (cell, digit, places) => `Além de ${cell}, o ${digit} da região ainda cabe em ${and(places)}.`,
  subsetDigit: (digit, places) =>
    `O ${digit} tem que ficar em ${or(places)}, e esta técnica não diz em qual.`,
  untouchedPlaces: (cell, digit, places) =>
    `O ${digit} da região vizinha pode ficar em ${or(places)}, que não ${plural(places, 'encosta', 'encostam')} em ${cell}.`,
};
