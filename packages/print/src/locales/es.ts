import type { Messages } from '../messages';

export const messages: Messages = {
  takuzu: {
    name: 'Takuzu',
    fill: (disc, ring) => `Rellena cada casilla con ${disc} o ${ring}.`,
    triples: 'No puede haber tres símbolos iguales seguidos en una fila o columna.',
    balance: 'Cada fila y cada columna tiene tantos de un tipo como del otro.',
    oddLines: 'Si el número de casillas es impar, uno de los símbolos aparece una vez más.',
    extraDisc: (disc, ring) => `Si el número de casillas es impar, ${disc} aparece una vez más que ${ring}.`,
    extraDiscOnly: (disc, ring) => `En cada fila y cada columna, ${disc} aparece una vez más que ${ring}.`,
    extraDiscRemark: (disc, ring) => `Un ${disc} más que ${ring} por línea`,
    distinctLines: 'No hay dos filas iguales ni dos columnas iguales.',
    linesMayRepeat: 'Filas y columnas pueden repetirse',
    exceptions: 'Lo indicado bajo una cuadrícula prevalece sobre estas reglas.',
  },
  withSigns: {
    name: 'Takuzu con signos',
    signs: 'Dos casillas unidas por = llevan el mismo símbolo; unidas por ×, símbolos distintos.',
  },
  suguru: {
    name: 'Suguru',
    regions:
      'Rellena cada región con las cifras del 1 a su número de casillas, sin repetir: una región de tres casillas lleva 1, 2 y 3.',
    touching: 'Dos cifras iguales nunca se tocan, ni siquiera en diagonal.',
  },
  levels: { easy: 'Fácil', medium: 'Medio', hard: 'Difícil', expert: 'Experto' },
  master: 'Maestro',
  number: (number) => `N.º ${number}`,
  solution: 'Solución',
  solutions: 'Soluciones',
  playOnline: 'Juega en línea',
};
