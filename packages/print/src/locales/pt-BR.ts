import type { Messages } from '../messages';

export const messages: Messages = {
  takuzu: {
    name: 'Takuzu',
    fill: (disc, ring) => `Preencha cada casa com ${disc} ou ${ring}.`,
    triples: 'Não pode haver três símbolos iguais seguidos em uma linha ou coluna.',
    balance: 'Cada linha e cada coluna tem a mesma quantidade dos dois símbolos.',
    oddLines: 'Se o número de casas for ímpar, um dos símbolos aparece uma vez a mais.',
    extraDisc: (disc, ring) => `Se o número de casas for ímpar, ${disc} aparece uma vez a mais que ${ring}.`,
    extraDiscOnly: (disc, ring) => `Em cada linha e cada coluna, ${disc} aparece uma vez a mais que ${ring}.`,
    extraDiscRemark: (disc, ring) => `Um ${disc} a mais que ${ring} por linha`,
    distinctLines: 'Não há duas linhas iguais, nem duas colunas iguais.',
    linesMayRepeat: 'Linhas e colunas podem se repetir',
    exceptions: 'Uma observação abaixo de uma grade prevalece sobre estas regras.',
  },
  withSigns: {
    name: 'Takuzu com sinais',
    signs: 'Duas casas ligadas por = têm o mesmo símbolo; ligadas por ×, símbolos diferentes.',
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
