import type { BookMessages } from '../messages';

export const messages: BookMessages = {
  holds: (count) => (count === 1 ? 'Un juego con su solución' : `${count} juegos con soluciones`),
  contents: 'Índice',
  howToPlay: 'Cómo se juega',
  promise:
    'Cada juego de este libro tiene una única solución y se resuelve solo razonando. Nunca hace falta adivinar.',
  stars:
    'Las estrellas indican el trabajo que da un juego: de una, para los más suaves, a siete, para los más duros.',
  example: 'Un ejemplo paso a paso',
  exampleKey:
    'Las columnas llevan letras y las filas, números: B3 es la segunda casilla de la tercera fila. El gris indica dónde mirar; las esquinas, las casillas en que se apoya el paso; y un cuadrado, lo que rellena.',
  step: (number) => `Paso ${number}`,
  start: 'El juego',
  finish: 'Sigue del mismo modo hasta llenar todas las casillas.',
  chapter: (number) => `Capítulo ${number}`,
  puzzle: (number) => `Juego ${number}`,
  puzzles: (first, last) => `Juegos ${first}–${last}`,
  solutionOn: (page) => `Solución en la página\u00a0${page}`,
  typefaces: 'Compuesto en Literata e Inter.',
};
