import type { Messages } from '../messages';

export const messages: Messages = {
  takuzu: {
    name: 'Takuzu',
    fill: (disc, ring) => `Preencha cada célula com ${disc} ou ${ring}.`,
    triples: 'Não pode haver três símbolos iguais seguidos numa linha ou coluna.',
    balance: 'Cada linha e cada coluna tem tantos símbolos de um tipo como do outro.',
    oddLines: 'Se o número de células for ímpar, um dos símbolos aparece mais uma vez.',
    extraDisc: (disc, ring) =>
      `Se o número de células for ímpar, ${disc} aparece mais uma vez do que ${ring}.`,
    extraDiscOnly: (disc, ring) =>
      `Em cada linha e cada coluna, ${disc} aparece mais uma vez do que ${ring}.`,
    extraDiscRemark: (disc, ring) => `Mais um ${disc} do que ${ring} por linha`,
    distinctLines: 'Não há duas linhas iguais, nem duas colunas iguais.',
    linesMayRepeat: 'Linhas e colunas podem repetir-se',
    exceptions: 'Uma indicação por baixo de uma grelha prevalece sobre estas regras.',
  },
  withSigns: {
    name: 'Takuzu com sinais',
    signs: 'Duas células ligadas por = têm o mesmo símbolo; ligadas por ×, símbolos diferentes.',
  },
  suguru: {
    name: 'Suguru',
    regions:
      'Preencha cada região com os algarismos de 1 até ao seu número de células, sem repetir: uma região de três células leva 1, 2 e 3.',
    touching: 'Algarismos iguais nunca se tocam, nem na diagonal.',
  },
  levels: { easy: 'Fácil', medium: 'Média', hard: 'Difícil', expert: 'Especialista' },
  master: 'Mestre',
  number: (number) => `N.º ${number}`,
  solution: 'Solução',
  solutions: 'Soluções',
  playOnline: 'Jogar online',
};
