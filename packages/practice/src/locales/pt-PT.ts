import { grammarOf } from '@puzzles/grid/internal';
import type { messages as english } from './en';

const { and, or, plural } = grammarOf('pt-PT');

export const messages: typeof english = {
  titles: {
    right: 'Certo',
    shown: 'A resposta',
    empty: 'É a sua vez',
    wrong: 'Não é bem assim',
    'other-technique': 'Certo, mas por outra razão',
    unproven: 'Por provar',
  },
  placeFirst: 'Preencha primeiro pelo menos uma célula.',
  eliminateFirst: 'Risque primeiro pelo menos um candidato.',
  wrongEntry: (cell) => `A sua jogada em ${cell} está errada.`,
  stillPossible: (cell, digit) =>
    `Ainda é possível completar a grelha com ${digit} em ${cell}, pelo que esse candidato tem de ficar.`,
  otherTechnique: (cell, technique) => `A sua jogada em ${cell} resulta de outra técnica, «${technique}».`,
  unproven: (cell, technique) =>
    `Aqui, a técnica «${technique}» não decide ${cell}. Apague essa célula e volte a procurar.`,
  unprovenElimination: (cell, digit, technique) =>
    `Aqui, a técnica «${technique}» não exclui o ${digit} de ${cell}. Reponha-o e volte a procurar.`,
  otherDigits: (cell, digits) => `${cell} ainda tem os candidatos ${and(digits)}.`,
  otherPlaces: (cell, digit, places) => `Além de ${cell}, o ${digit} da região ainda cabe em ${and(places)}.`,
  subsetDigit: (digit, places) => `O ${digit} tem de ficar em ${or(places)}, e esta técnica não diz em qual.`,
  untouchedPlaces: (cell, digit, places) =>
    `O ${digit} da região vizinha pode ficar em ${or(places)}, que não ${plural(places, 'toca', 'tocam')} em ${cell}.`,
};
