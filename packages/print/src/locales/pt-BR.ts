import type { Messages } from '../messages';

export const messages: Messages = {
  takuzu: {
    name: 'Takuzu',
    fill: (disc, ring) => `Preencha cada casa com ${disc} ou ${ring}.`,
    triples: 'Não pode haver três símbolos iguais seguidos em uma linha ou coluna.',
    balance: 'Cada linha e cada coluna tem a mesma quantidade dos dois símbolos.',
    oddLines: 'Se o número de casas for ímpar, um dos símbolos aparece uma vez a mais.',
    distinctLines: 'Não há duas linhas iguais, nem duas colunas iguais.',
    linesMayRepeat: 'Linhas e colunas podem se repetir',
  },
  suguru: {
    name: 'Suguru',
    regions:
      'Preencha cada região com os números de 1 até o total de casas dela, sem repetir: uma região de três casas leva 1, 2 e 3.',
    touching: 'Números iguais nunca se tocam, nem na diagonal.',
  },
  levels: { easy: 'Fácil', medium: 'Médio', hard: 'Difícil', expert: 'Especialista' },
  master: 'Mestre',
  number: (number) => `Nº ${number}`,
  solution: 'Solução',
  solutions: 'Soluções',
  playOnline: 'Jogue online',
};
